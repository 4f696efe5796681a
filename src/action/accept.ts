// Accepting by comment. The pages behind a checksum are known only after the run, so its report is judged again.
import { createHash } from 'node:crypto';
import * as core from '@actions/core';
import { applyKnown } from '../findings/accepted.ts';
import { missingPages } from '../findings/kinds/page.ts';
import { acceptanceOf } from '../findings/ledger.ts';
import { ACCEPT_COMMAND, readAcceptRequests } from '../github/accept-comments.ts';
import { connect } from '../github/api.ts';
import type { RunContext } from '../github/run-context.ts';
import type { Acceptance, Known } from '../model/acceptance.ts';
import { pageKeys } from '../model/page-key.ts';
import type { Report } from '../model/report.ts';
import { clip, oneLine } from '../report/plain-text.ts';
import { sortFindings } from '../report/tally.ts';

/** Comments keep this text, so it must be worked out alike in every release. */
function pinOf({ id, pages, breakage = {} }: Acceptance): string {
  const broken = Object.entries(breakage).flatMap(([kind, keys]) => keys.map((key) => `${kind} ${key}`));
  const hash = createHash('sha256').update(JSON.stringify([pages.toSorted(), broken.toSorted()]));
  return `${id}-${hash.digest('hex').slice(0, 8)}`;
}

/** What would accept each failing finding or missing page, by its pin. */
function offers(report: Report): Map<string, Acceptance> {
  const keys = pageKeys(report.pages);
  const failing = new Set(sortFindings(report).failing.map(({ id }) => id));
  const open = [...report.findings.filter(({ id }) => failing.has(id)), ...missingPages(report.pages)];
  return new Map(open.map((finding) => acceptanceOf(finding, keys)).map((entry) => [pinOf(entry), entry]));
}

/** The comment that accepts each, by its id. */
export const acceptTexts = (report: Report) =>
  new Map([...offers(report)].map(([pin, { id }]) => [id, `${ACCEPT_COMMAND} ${pin}`]));

/** Gives `report` itself if no comment accepts anything in it. `outgrown` are the ids accepted for other pages. */
export async function applyComments(report: Report, known: Known, token: string, run: RunContext) {
  const open = offers(report);
  const requests = open.size && token ? await readAcceptRequests(connect(token), run).catch(warn) : [];
  const accepted = requests.flatMap(({ pins, login, reason }) =>
    pins.flatMap((pin) => {
      const entry = open.get(pin);
      return entry ? { ...entry, reason: clip(oneLine(`by ${login}${reason && `: ${reason}`}`), 200) } : [];
    }),
  );
  const alsoAccepted = [...known.alsoAccepted, ...accepted];
  return {
    report: accepted.length ? applyKnown(report, { ...known, alsoAccepted }) : report,
    outgrown: new Set(
      requests.flatMap(({ pins }) => pins.filter((pin) => !open.has(pin)).map((pin) => pin.slice(0, 10))),
    ),
  };
}

function warn({ message }: Error) {
  core.warning(
    `The comments could not be read (${message}), so nothing is accepted by comment in this run. Check that the job has \`pull-requests: write\`, and re-run it.`,
  );
  return [];
}
