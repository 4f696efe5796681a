// What two captures say about a page besides its content: notes, redirects, steps that found no target.
import type { Capture } from '../../capture/capture.ts';
import { plainFact } from '../../compare/facts.ts';
import { findingId, type Occurrence } from '../../findings/occurrence.ts';
import type { Note, PageResult } from '../../model/report.ts';
import { type Both, both, otherSide, SIDES } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';

/** Trouble that both sides have explains no difference. */
const ONLY_WHEN_NEW = new Set<Note['kind']>(['script-error', 'failed-request']);

function borrowedFiles({ production, test }: Both<Capture>): Note[] {
  const [own, other] = [new URL(test.url).host, new URL(production.url).host];
  const files = [...test.loaded('stylesheet'), ...test.loaded('script')]
    .map((url) => new URL(url))
    .filter(({ host }) => host === other);
  if (own === other || !files.length) return [];
  const named =
    files
      .slice(0, 3)
      .map(({ pathname }) => pathname)
      .join(', ') + (files.length > 3 ? ' and more' : '');
  return [
    {
      kind: 'borrowed',
      side: 'test',
      message: `The test page loads ${named} from production, so a change to them would not show.`,
    },
  ];
}

export function notesOf(pair: Both<Capture>): Note[] | undefined {
  const own = SIDES.flatMap((side) =>
    pair[side].notes.flatMap((note): Note[] => {
      const isShared = pair[otherSide(side)].notes.some(({ message }) => message === note.message);
      if (ONLY_WHEN_NEW.has(note.kind)) return side === 'test' && !isShared ? [note] : [];
      return !isShared ? [note] : side === 'test' ? [{ ...note, side: 'both' }] : [];
    }),
  );
  const missedByBoth = pair.test.missedSteps.filter((step) => pair.production.missedSteps.includes(step));
  const missed = missedByBoth.map(
    (step): Note => ({ kind: 'no-match', side: 'both', message: `Neither side has a target for: ${step}` }),
  );
  const notes = [...own, ...missed, ...borrowedFiles(pair)];
  return notes.length ? notes : undefined;
}

const withoutFragment = (url: string) => url.replace(/#.*/, '');

export function landingOf(target: Target, pair: Both<Capture>): PageResult['landed'] {
  const landed = both((side) => pair[side].url);
  return SIDES.some((side) => withoutFragment(landed[side]) !== withoutFragment(target[side])) ? landed : undefined;
}

function redirectOccurrences(target: Target, pair: Both<Capture>): Occurrence[] {
  const pathOf = (url: string) => plainFact('link', new URL(url).pathname, '\0', [url]);
  const [asked, landed] = [both((side) => pathOf(target[side])), both((side) => pathOf(pair[side].url))];
  if (landed.production === landed.test || SIDES.every((side) => landed[side] === asked[side])) return [];
  // The sides may be listed at different paths, such as under a prefix; then the same step from each is no difference.
  const step = both((side) => {
    let shared = 0;
    while (shared < asked[side].length && asked[side][shared] === landed[side][shared]) shared++;
    return `${asked[side].slice(shared)} → ${landed[side].slice(shared)}`;
  });
  if (step.production === step.test) return [];
  const summary = `production ends at ${landed.production} → test at ${landed.test}`;
  return [
    {
      finding: {
        id: findingId('redirect', step.production, step.test),
        kind: 'redirect',
        summary,
        before: landed.production,
        after: landed.test,
      },
    },
  ];
}

export function occurrencesOfVisit(target: Target, pair: Both<Capture>): Occurrence[] {
  const steps = SIDES.flatMap((side) =>
    pair[side].missedSteps
      .filter((step) => !pair[otherSide(side)].missedSteps.includes(step))
      .map(
        (step): Occurrence => ({
          finding: {
            id: findingId('step', side, step),
            kind: 'step',
            summary: `only ${otherSide(side)} has a target for: ${step}`,
          },
        }),
      ),
  );
  return [...redirectOccurrences(target, pair), ...steps];
}
