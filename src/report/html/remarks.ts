// What is worth knowing about a run but decides no page's status.
import type { Note, PageResult } from '../../model/report.ts';
import { clip } from '../plain-text.ts';
import { ignoreLines } from '../remarks.ts';
import { noiseGroups } from '../tally.ts';
import { words } from '../words.ts';
import { type Content, html } from './markup.ts';
import { folded, leftOut, pageLinks, section, WIDTH } from './parts.ts';
import { shareOfRows, type View } from './view.ts';

const MAX_REMARKS = 200;
const WARNINGS_IN_VIEW = 3;

export const noteText = ({ side, message }: Note) =>
  html`<span class="badge">${words.side[side]}</span> ${clip(message, WIDTH.text)}`;

export function notesSection(view: View) {
  const { others, routine } = view.notes;
  const brief = routine
    .slice(0, MAX_REMARKS)
    .map(
      ({ message, pages }) =>
        html`<p class="quiet aside">${clip(message, WIDTH.text)} ${words.routine(pages.length, view.labels.length)}</p>`,
    );
  return section('notes', words.notes, others.length + routine.length, [
    others.length > 0 && remarks(view, others, noteText),
    brief,
  ]);
}

export function blockedSection(view: View) {
  const { blocked } = view.notes;
  return section('blocked', words.blockedHeading, blocked.length, remarks(view, blocked, noteText));
}

export function warning(view: View) {
  const { warnings } = view.notes;
  const list = remarks(view, warnings, ({ message }) => clip(message, WIDTH.text));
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

export function noiseSection(view: View) {
  const groups = noiseGroups(view.report);
  const paste = ignoreLines(view.report).map((line) => html`${line}<br>`);
  return section('noise', words.noiseHeading, groups.length, [
    html`<p class="quiet lead">${words.noiseAdvice}</p>`,
    remarks(view, groups, ({ selector }) => html`<code class="copy">${selector}</code>`),
    paste.length > 0 &&
      html`<p class="quiet aside">${words.toSkipNoise}</p><pre class="card"><code class="copy">${paste}</code></pre>`,
  ]);
}

function remarks<T extends { pages: number[] }>(view: View, groups: T[], tell: (group: T) => Content) {
  const shown = groups.slice(0, MAX_REMARKS);
  const items = shown.map(
    (group) => html`<li><p>${tell(group)}</p>${pageLinks(view, group.pages, shareOfRows(shown.length))}</li>`,
  );
  return html`<div class="card"><ul class="remarks">${items}</ul>${leftOut(groups.length, shown.length)}</div>`;
}
