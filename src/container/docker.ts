// Asks the machine's Docker what it can do.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { IMAGE } from './image.ts';

const PULL_ATTEMPTS = 3;

/** Rejects with Docker's own words. */
export const docker = (args: string[], timeout: number, signal?: AbortSignal) =>
  promisify(execFile)('docker', args, { timeout, signal }).catch(({ stderr, code, signal: ending }) => {
    throw new Error(stderr?.trim() || `docker ${args[0]} ended with ${code ?? ending}`);
  });

/** A container started from inside another would get the host's folders and network, not the job's. */
export const insideContainer = () =>
  existsSync('/.dockerenv') || existsSync('/run/.containerenv') || 'KUBERNETES_SERVICE_HOST' in process.env;

/** The `--user` whose files belong to us outside the container, or nothing if Docker cannot run the image here. */
export async function dockerUser(): Promise<string | undefined> {
  // Elsewhere Docker runs in a virtual machine, whose network is not the runner's.
  if (process.platform !== 'linux') return undefined;
  try {
    const { stdout } = await docker(['info', '--format', '{{json .SecurityOptions}}'], 30_000);
    return stdout.includes('rootless') ? '0:0' : `${process.getuid?.()}:${process.getgid?.()}`;
  } catch {
    return undefined;
  }
}

/** Fetches the image unless it is here. Rejects with Docker's own words. */
export async function pullImage(signal: AbortSignal): Promise<void> {
  if (await docker(['image', 'inspect', IMAGE], 30_000, signal).catch(() => undefined)) return;
  for (let attempt = 1; ; attempt++) {
    try {
      await docker(['pull', '--quiet', IMAGE], 600_000, signal);
      return;
    } catch (error) {
      if (attempt === PULL_ATTEMPTS) throw error;
      await sleep(attempt * 1000, undefined, { signal });
    }
  }
}
