import { clip } from '../plain-text.ts';
import { WIDTH } from './limits.ts';
import { html, withCode } from './markup.ts';
import { selectorCode } from './parts.ts';
import { remarks } from './remarks.ts';
import type { Section, View } from './view.ts';

export function markupSection(view: View): Section {
  const { words } = view;
  const { markup = [] } = view.report;
  const body = [
    html`<p class="quiet lead">${withCode(words.markupAdvice)}</p>`,
    remarks(view, markup, ({ summary, selector }) => html`${clip(summary, WIDTH.text)} ${selectorCode(selector)}`),
  ];
  return { id: 'markup', title: words.markupHeading, tab: words.kind.markup, count: markup.length, body };
}
