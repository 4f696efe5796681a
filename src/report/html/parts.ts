// Small pieces that several sections share.
import type { PageResult, TextChange } from '../../model/report.ts';
import { SIDES, type Side } from '../../model/sides.ts';
import { acceptCommand } from '../details.ts';
import { clip, clipStart } from '../plain-text.ts';
import { kindLabel, readableUrl } from '../tally.ts';
import { figure, words } from '../words.ts';
import { type Content, html } from './markup.ts';
import type { View } from './view.ts';

export const WIDTH = { text: 1000, context: 120, label: 160 };
const LINKS_IN_VIEW = 8;

export const section = (id: string, title: string, count: number, body: Content) =>
  count > 0 && html`<section id="${id}"><h2>${title} <span class="count">${figure(count)}</span></h2>${body}</section>`;

export const folded = (title: string, body: Content) =>
  html`<details class="fold"><summary>${title}</summary>${body}</details>`;

export const leftOut = (total: number, shown: number) =>
  total > shown && html`<p class="quiet left-out">${words.moreInJson(total - shown)}</p>`;

export const kindBadge = (kind: string) => html`<span class="badge" data-kind="${kind}">${kindLabel(kind)}</span>`;

export const selectorCode = (selector?: string) => !!selector && html`<code>${clip(selector, WIDTH.label)}</code>`;

export const command = (lead: string, argument: string) =>
  html`<span class="quiet">${lead} <code class="copy">${acceptCommand([argument])}</code></span>`;

export const pageId = (index: number) => `page-${index}`;
export const pageName = (view: View, index: number) => clip(view.labels[index] ?? '', WIDTH.label);
export const pageLink = (view: View, index: number) => html`<a href="#${pageId(index)}">${pageName(view, index)}</a>`;

/** Links to the first few pages, with up to `limit` in all behind a fold. */
export function pageLinks(view: View, pages: number[], limit: number) {
  const list = (some: number[]) =>
    html`<ul class="chips">${some.map((index) => html`<li>${pageLink(view, index)}</li>`)}</ul>`;
  const rest = pages.length - LINKS_IN_VIEW;
  return html`<div class="where">${list(pages.slice(0, LINKS_IN_VIEW))}${
    rest > 0 && folded(words.andMore(rest), [list(pages.slice(LINKS_IN_VIEW, limit)), leftOut(pages.length, limit)])
  }</div>`;
}

/** Anything but an http or https URL stays text, and a password in the URL is left out. */
export function liveLink(address: string, text = readableUrl(address)) {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return html`<span>${text}</span>`;
  url.username = '';
  url.password = '';
  return html`<a href="${url.href}" target="_blank" rel="noreferrer">${text}</a>`;
}

export const liveLinks = (page: PageResult) =>
  html`<span class="live">${SIDES.map((side) => liveLink(page[side], words.side[side]))}</span>`;

export const sideRow = (side: Side, body: Content) => html`<dt>${words.side[side]}</dt><dd>${body}</dd>`;

export const marked = (side: Side, text: string) =>
  side === 'production' ? html`<del>${clip(text, WIDTH.text)}</del>` : html`<ins>${clip(text, WIDTH.text)}</ins>`;

/** The changed words between their neighbours, as each side reads. */
export function textInContext({ kind, before, after, context }: Omit<TextChange, 'kind'> & { kind: string }) {
  const leading = clipStart(context?.leading ?? '', WIDTH.context);
  const trailing = clip(context?.trailing ?? '', WIDTH.context);
  const row = (side: Side, change: Content) => sideRow(side, [leading, change, trailing]);
  const rows =
    kind === 'moved'
      ? row('test', html`<mark>${clip(after ?? before ?? '', WIDTH.text)}</mark>`)
      : [!!before && row('production', marked('production', before)), !!after && row('test', marked('test', after))];
  return !!(before || after) && html`<dl class="sides">${rows}</dl>`;
}
