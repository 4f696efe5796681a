// What is worth knowing about a run but decides no page's status.
import type { Note } from '../../model/report.ts';
import { clip } from '../plain-text.ts';
import { noiseGroups, noteGroups } from '../tally.ts';
import { words } from '../words.ts';
import { type Content, html } from './markup.ts';
import { leftOut, pageLinks, section, WIDTH } from './parts.ts';
import { shareOfRows, type View } from './view.ts';

const MAX_REMARKS = 200;

export const noteText = ({ side, message }: Note) =>
  html`<span class="badge">${words.side[side]}</span> ${clip(message, WIDTH.text)}`;

export function notesSection(view: View) {
  const groups = noteGroups(view.report);
  return section('notes', words.notes, groups.length, remarks(view, groups, noteText));
}

export function noiseSection(view: View) {
  const groups = noiseGroups(view.report);
  return section('noise', words.noiseHeading, groups.length, [
    html`<p class="quiet lead">${words.noiseAdvice}</p>`,
    remarks(view, groups, ({ selector }) => html`<code class="copy">${selector}</code>`),
  ]);
}

function remarks<T extends { pages: number[] }>(view: View, groups: T[], tell: (group: T) => Content) {
  const shown = groups.slice(0, MAX_REMARKS);
  const items = shown.map(
    (group) => html`<li><p>${tell(group)}</p>${pageLinks(view, group.pages, shareOfRows(shown.length))}</li>`,
  );
  return html`<div class="card"><ul class="remarks">${items}</ul>${leftOut(groups.length, shown.length)}</div>`;
}
