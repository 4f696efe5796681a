// The differences that do not count, each with its reason.
import type { SetAside } from '../../model/report.ts';
import { clip } from '../plain-text.ts';
import { ignoreLines } from '../remarks.ts';
import { reasonLabel, setAsideGroups } from '../set-aside.ts';
import { cropPair } from './finding-card.ts';
import { MAX_SET_ASIDE_CROPS, WIDTH } from './limits.ts';
import { html } from './markup.ts';
import { copyable, selectorCode } from './parts.ts';
import { remarks } from './remarks.ts';
import type { Section, View } from './view.ts';

export const setAsideText = ({ words }: View, { reason, summary, selector }: SetAside) =>
  html`<span class="badge">${reasonLabel(reason, words)}</span> ${clip(summary, WIDTH.text)} ${reason !== 'ignored' && selectorCode(selector)}`;

export function setAsideSection(view: View): Section {
  const { words } = view;
  const groups = setAsideGroups(view.report);
  const pictured = new Set(groups.filter(({ crops }) => crops).slice(0, MAX_SET_ASIDE_CROPS));
  const paste = ignoreLines(view.report).map((line, index) => html`${index > 0 && html`\n`}${line}`);
  const body = [
    html`<p class="quiet lead">${words.setAsideAdvice}</p>`,
    remarks(
      view,
      groups,
      (group) => setAsideText(view, group),
      (group) => pictured.has(group) && group.crops && cropPair(view, group.crops),
    ),
    paste.length > 0 &&
      html`<div class="whole"><p class="quiet aside">${words.toSkipVarying}</p><p class="aside">${copyable(view, paste)}</p></div>`,
  ];
  return { id: 'set-aside', title: words.setAsideHeading, count: groups.length, body };
}
