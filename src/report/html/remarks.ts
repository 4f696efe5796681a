// What is worth knowing about a run but decides no page's status.
import type { Note, PageResult } from '../../model/report.ts';
import { clip } from '../plain-text.ts';
import type { Group } from '../tally.ts';
import { shareOfRows, WIDTH } from './limits.ts';
import { type Content, html, withCode } from './markup.ts';
import { folded, leftOut, pageLinks } from './parts.ts';
import type { Section, View } from './view.ts';

const MAX_REMARKS = 200;
const WARNINGS_IN_VIEW = 3;

/** A script's error is in the page's own words. */
const sentenceOf = ({ kind, message }: Note) =>
  kind === 'script-error' ? clip(message, WIDTH.text) : withCode(clip(message, WIDTH.text));

export const noteText = ({ words }: View, note: Note) =>
  html`<span class="badge">${words.side[note.side]}</span> ${sentenceOf(note)}`;

const noteList = (view: View, notes: Group<Note>[]) => remarks(view, notes, (note) => noteText(view, note));

export function notesSection(view: View): Section {
  const { words } = view;
  const { others, routine } = view.notes;
  const brief = routine
    .slice(0, MAX_REMARKS)
    .map(
      (note) =>
        html`<p class="quiet aside item">${sentenceOf(note)} ${words.routine(note.pages.length, view.labels.length)}</p>`,
    );
  const body = [others.length > 0 && noteList(view, others), brief];
  return { id: 'notes', title: words.notes, count: others.length + routine.length, body };
}

export function blockedSection(view: View): Section {
  const { blocked } = view.notes;
  return { id: 'blocked', title: view.words.blockedHeading, count: blocked.length, body: noteList(view, blocked) };
}

export function warning(view: View) {
  const { words } = view;
  const { warnings } = view.notes;
  const list = remarks(view, warnings, sentenceOf);
  const told = warnings.length > WARNINGS_IN_VIEW ? folded(words.noteCount(warnings.length), list) : list;
  return (
    warnings.length > 0 && html`<div class="notice warning"><b>${words.warning}: ${words.borrowed}</b>${told}</div>`
  );
}

/** A page's notes, without those that most pages share. */
export const notesOf = (view: View, { notes = [] }: PageResult) =>
  notes.filter(
    (note) => !view.notes.routine.some(({ side, message }) => side === note.side && message === note.message),
  );

export function remarks<T extends { pages: number[] }>(
  view: View,
  groups: T[],
  tell: (group: T) => Content,
  show?: (group: T) => Content,
) {
  const shown = groups.slice(0, MAX_REMARKS);
  const items = shown.map(
    (group) =>
      html`<li class="item"><p>${tell(group)}</p>${show?.(group)}${pageLinks(view, group.pages, shareOfRows(shown.length))}</li>`,
  );
  return html`<div class="card group"><ul class="remarks">${items}</ul>${leftOut(view, groups.length, shown.length)}</div>`;
}
