// What two loads say about a page that decides nothing.
import type { LoadSummary } from '../../model/recording.ts';
import type { Note, PageResult } from '../../model/report.ts';
import { type Both, both, otherSide, SIDES } from '../../model/sides.ts';

/** Trouble that both sides have explains no difference, and hides none. */
const ONLY_WHEN_NEW = new Set<Note['kind']>(['script-error', 'failed-request']);

function borrowedFiles({ production, test }: Both<LoadSummary>): Note[] {
  const [own, other] = [new URL(test.url).host, new URL(production.url).host];
  const files = [...test.stylesheets.map(({ url }) => url), ...test.scripts]
    .map((url) => new URL(url))
    .filter(({ host }) => host === other);
  if (own === other || !files.length) return [];
  const named =
    files
      .slice(0, 3)
      .map(({ pathname }) => pathname)
      .join(', ') + (files.length > 3 ? ' and more' : '');
  const message = `The test page loads ${named} from production, so a change to them would not show.`;
  return [{ kind: 'borrowed', side: 'test', message }];
}

function sorted(note: Note, other: LoadSummary): Note[] {
  const isShared = other.notes.some(({ message }) => message === note.message);
  if (ONLY_WHEN_NEW.has(note.kind)) return note.side === 'test' && !isShared ? [note] : [];
  // What only one side lacks shows as a difference.
  if (!isShared) return [note.kind === 'unseen' ? { ...note, kind: 'failed-request' } : note];
  if (note.side !== 'test') return [];
  const message =
    note.kind === 'unseen' ? `${note.message} Neither side shows what it would have brought.` : note.message;
  return [{ ...note, side: 'both', message }];
}

export function notesOf(loads: Both<LoadSummary>, failures: unknown[]): Note[] | undefined {
  const own = SIDES.flatMap((side) => loads[side].notes.flatMap((note) => sorted(note, loads[otherSide(side)])));
  const missed = loads.test.missedSteps
    .filter((step) => loads.production.missedSteps.includes(step))
    .map((step): Note => ({ kind: 'no-match', side: 'both', message: `Neither side has a target for: ${step}` }));
  const unexplained = failures.slice(0, 1).map((error): Note => {
    const [cause] = String((error as Error).message).split('\n');
    return { kind: 'limit', side: 'both', message: `The search for causes was cut short: ${cause}` };
  });
  const notes = [...own, ...missed, ...borrowedFiles(loads), ...unexplained];
  return notes.length ? notes : undefined;
}

const withoutFragment = (url: string) => url.replace(/#.*/, '');

export function landingOf(listed: Both<string>, loads: Both<LoadSummary>): PageResult['landed'] {
  const landed = both((side) => loads[side].url);
  return SIDES.some((side) => withoutFragment(landed[side]) !== withoutFragment(listed[side])) ? landed : undefined;
}
