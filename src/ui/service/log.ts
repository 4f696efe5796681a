// launchd appends to a job's log for ever, so the job itself keeps it small.
import { fstatSync, ftruncateSync } from 'node:fs';

/** Installed LaunchAgents set this variable, so it keeps its name. */
export const BOUNDED_LOG = 'PAGEPARITY_BOUNDED_LOG';

const MOST_BYTES = 1_000_000;
const CHECK_EVERY_MS = 60_000;

export function keepLogSmall() {
  if (!process.env[BOUNDED_LOG]) return;
  delete process.env[BOUNDED_LOG];
  const check = () => {
    const log = fstatSync(process.stderr.fd);
    if (log.isFile() && log.size > MOST_BYTES) ftruncateSync(process.stderr.fd);
  };
  check();
  setInterval(check, CHECK_EVERY_MS).unref();
}
