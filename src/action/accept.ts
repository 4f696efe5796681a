// Accepting by comment. The pages behind a checksum are known only after the run, so its report is judged again.
import * as core from '@actions/core';
import { acceptancesOf, withMembers } from '../findings/acceptances.ts';
import { applyKnown } from '../findings/accepted.ts';
import { missingPages } from '../findings/kinds/page.ts';
import { ACCEPT_COMMAND, readAcceptRequests } from '../github/accept-comments.ts';
import { connect } from '../github/api.ts';
import type { RunContext } from '../github/run-context.ts';
import type { Known } from '../model/acceptance.ts';
import { pageKeys } from '../model/page-key.ts';
import type { Finding, Report } from '../model/report.ts';
import { clip, oneLine } from '../report/plain-text.ts';
import { sortFindings } from '../report/tally.ts';
import { pinnedPages, pinOf } from './pins.ts';

/** The findings and members that fail somewhere, with all their pages, and the missing pages. */
function openIn(report: Report): Finding[] {
  const findings = withMembers(report.findings);
  const failing = new Set(sortFindings({ ...report, findings }).failing.map(({ id }) => id));
  return [...findings.filter(({ id }) => failing.has(id)), ...missingPages(report.pages)];
}

/** The comment that accepts each, by its id. */
export function acceptTexts(report: Report): Map<string, string> {
  const keys = pageKeys(report.pages);
  return new Map(openIn(report).map((finding) => [finding.id, `${ACCEPT_COMMAND} ${pinOf(finding, keys)}`]));
}

type Pinned = { pin: string; reason: string };

/** Gives `report` itself if no pin accepts anything in it. `outgrown` are the pinned ids that fail all the same. */
export function applyPins(report: Report, known: Known, pins: Pinned[]): { report: Report; outgrown: Set<string> } {
  const keys = pageKeys(report.pages);
  const open = openIn(report);
  const named = (pin: string) => open.filter(({ id }) => pin.startsWith(`${id}-`));
  const accepted = pins.map(({ pin, reason }) =>
    named(pin)
      .flatMap((finding) => acceptancesOf(finding, keys, pinnedPages(pin, finding, keys)))
      .map((entry) => ({ ...entry, reason })),
  );
  const entries = accepted.flat();
  if (!entries.length) return { report, outgrown: new Set(pins.flatMap(({ pin }) => named(pin).map(({ id }) => id))) };
  // What is left may be joined anew, under the id that a later comment was offered.
  const more = { ...known, alsoAccepted: [...known.alsoAccepted, ...entries] };
  const rest = applyPins(
    applyKnown(report, more),
    more,
    pins.filter((_, index) => !accepted[index]?.length),
  );
  const failing = openIn(rest.report).map(({ id }) => id);
  return { ...rest, outgrown: new Set(failing.filter((id) => pins.some(({ pin }) => pin.startsWith(`${id}-`)))) };
}

export async function applyComments(report: Report, known: Known, token: string, run: RunContext) {
  const requests = openIn(report).length && token ? await readAcceptRequests(connect(token), run).catch(warn) : [];
  const pins = requests.flatMap(({ pins, login, reason }) =>
    pins.map((pin) => ({ pin, reason: clip(oneLine(`by ${login}${reason && `: ${reason}`}`), 200) })),
  );
  return applyPins(report, known, pins);
}

function warn({ message }: Error) {
  core.warning(
    `The comments could not be read (${message}), so nothing is accepted by comment in this run. Check that the job has \`pull-requests: write\`, and re-run it.`,
  );
  return [];
}
