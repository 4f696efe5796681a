// What two loads say about a page that decides nothing.

import { causeOf } from '../../messages/error.ts';
import { isSameMessage, say } from '../../messages/message.ts';
import { withEnglish } from '../../messages/render.ts';
import type { LoadSummary } from '../../model/recording.ts';
import type { Note, PageResult, Remark } from '../../model/report.ts';
import { type Both, both, otherSide, SIDES } from '../../model/sides.ts';
import { isLoginUrl } from '../results/landings.ts';
import type { PageSetup } from './context.ts';
import { scopeNotes } from './patterns.ts';

/** Trouble that both sides have explains no difference, and hides none. */
const ONLY_WHEN_NEW = new Set<Note['kind']>(['script-error', 'failed-request']);

function borrowedFiles({ production, test }: Both<LoadSummary>): Remark[] {
  const [own, other] = [new URL(test.url).host, new URL(production.url).host];
  const files = [...test.stylesheets.map(({ url }) => url), ...test.scripts]
    .map((url) => new URL(url))
    .filter(({ host }) => host === other);
  if (own === other || !files.length) return [];
  const paths = files.slice(0, 3).map(({ pathname }) => pathname);
  const message = say(files.length > 3 ? 'note.borrowed-more' : 'note.borrowed', { paths });
  return [{ kind: 'borrowed', side: 'test', message }];
}

function sorted(note: Remark, other: LoadSummary): Remark[] {
  const isShared = other.notes.some(({ message }) => isSameMessage(message, note.message));
  if (ONLY_WHEN_NEW.has(note.kind)) return note.side === 'test' && !isShared ? [note] : [];
  // What only one side lacks shows as a difference.
  if (!isShared) return [note.kind === 'unseen' ? { ...note, kind: 'failed-request' } : note];
  if (note.side !== 'test') return [];
  const message = note.kind === 'unseen' ? say('note.unseen', { request: note.message }) : note.message;
  return [{ ...note, side: 'both', message }];
}

/** Where a state's own steps lead is no sign of anything. */
export function loginInPlace({ listed, page }: PageSetup, loads: Both<LoadSummary>): Remark[] {
  const isInPlace =
    page.state === 'default' && SIDES.every((side) => loads[side].loginForm) && !isLoginUrl(listed.production);
  return isInPlace ? [{ kind: 'unreached', side: 'both', message: say('note.login-form') }] : [];
}

export const noteOf = ({ kind, side, message }: Remark): Note => ({ kind, side, ...withEnglish({ message }) });

export function notesOf(loads: Both<LoadSummary>, failures: unknown[], more: Remark[] = []): Note[] | undefined {
  const own = SIDES.flatMap((side) => loads[side].notes.flatMap((note) => sorted(note, loads[otherSide(side)])));
  const missed = loads.test.missedSteps
    .filter((step) => loads.production.missedSteps.some((other) => isSameMessage(other, step)))
    .map((step): Remark => ({ kind: 'no-match', side: 'both', message: say('note.no-target', { step }) }));
  const unexplained = failures
    .slice(0, 1)
    .map(
      (error): Remark => ({ kind: 'limit', side: 'both', message: say('note.search-cut', { cause: causeOf(error) }) }),
    );
  const notes = [...more, ...own, ...missed, ...scopeNotes(loads), ...borrowedFiles(loads), ...unexplained];
  return notes.length ? notes.map(noteOf) : undefined;
}

const withoutFragment = (url: string) => url.replace(/#.*/, '');

export function landingOf(listed: Both<string>, loads: Both<LoadSummary>): PageResult['landed'] {
  const landed = both((side) => loads[side].url);
  return SIDES.some((side) => withoutFragment(landed[side]) !== withoutFragment(listed[side])) ? landed : undefined;
}
