// Small pieces that several sections share.
import type { Finding, PageResult, Status, TextChange } from '../../model/report.ts';
import { SIDES, type Side } from '../../model/sides.ts';
import { acceptCommand } from '../details.ts';
import type { Outcome } from '../parts/counts.ts';
import type { Fact } from '../parts/journeys.ts';
import { clip, clipStart } from '../plain-text.ts';
import { kindLabel, readableUrl, type Standing } from '../tally.ts';
import { WIDTH } from './limits.ts';
import { type Content, html } from './markup.ts';
import type { View } from './view.ts';

const LINKS_IN_VIEW = 6;

export const folded = (title: string, body: Content) =>
  html`<details class="fold"><summary>${title}</summary>${body}</details>`;

/** A fold around items, which opens when a search finds something in it. */
export const foldedItems = (title: string, body: Content) =>
  html`<details class="fold group"><summary>${title}</summary>${body}</details>`;

/** The first few items, and the rest in a fold. */
export function firstFew({ words }: View, items: Content[], few: number, wrap = (some: Content): Content => some) {
  const rest = items.slice(few);
  return [wrap(items.slice(0, few)), rest.length > 0 && foldedItems(words.andMore(rest.length), wrap(rest))];
}

export const kindsOf = (findings: Finding[]) => [...new Set(findings.map(({ kind }) => kind))];

/** The attributes by which the filters know an item. */
export const traits = (status: Status | Exclude<Standing, 'failing'>, findings: Finding[] = []) =>
  html`data-is="${status}"${findings.length > 0 && html` data-kinds="${kindsOf(findings).join(' ')}"`}`;

/** A journey's or a check's, kept apart from a page's `error`. */
export const outcomeKey = (outcome: Outcome) => `outcome-${outcome}`;

export const outcomeTraits = (outcome: Outcome) => html`data-is="${outcomeKey(outcome)}"`;

export const outcomeBadge = ({ words }: View, outcome: Outcome) =>
  html`<span class="badge" data-status="${outcome}">${words.outcome[outcome]}</span>`;

export const factRows = (facts: Fact[]) =>
  facts.map(([label, text]) => html`<dt>${label}</dt><dd>${clip(text, WIDTH.text)}</dd>`);

export const leftOut = ({ words }: View, total: number, shown: number) =>
  total > shown && html`<p class="quiet left-out">${words.moreInJson(total - shown)}</p>`;

export const kindBadge = ({ words }: View, kind: string) =>
  html`<span class="badge" data-kind="${kind}">${kindLabel(kind, words)}</span>`;

export const selectorCode = (selector?: string) => !!selector && html`<code>${clip(selector, WIDTH.label)}</code>`;

export const copyable = ({ words }: View, text: Content) =>
  html`<span class="copy"><code>${text}</code><button type="button" class="scripted">${words.copy}</button></span>`;

export const command = (view: View, lead: string, ...parts: string[]) =>
  html`<span class="command">${lead} ${copyable(view, acceptCommand(parts))}</span>`;

export const cardId = (standing: Standing, id: string) => `${standing === 'failing' ? 'finding' : standing}-${id}`;
export const pageId = (index: number) => `page-${index}`;
export const pageName = (view: View, index: number) => clip(view.labels[index] ?? '', WIDTH.label);

/** Links to the first few pages, with up to `limit` in all behind a fold. */
export function pageLinks(view: View, pages: number[], limit: number) {
  const list = (some: number[]) =>
    html`<ul class="chips">${some.map(
      (index) => html`<li><a href="#${pageId(index)}">${pageName(view, index)}</a></li>`,
    )}</ul>`;
  const rest = pages.length - LINKS_IN_VIEW;
  return html`<div class="where">${list(pages.slice(0, LINKS_IN_VIEW))}${
    rest > 0 &&
    folded(view.words.andMore(rest), [list(pages.slice(LINKS_IN_VIEW, limit)), leftOut(view, pages.length, limit)])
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

export const liveLinks = ({ words }: View, page: PageResult) =>
  html`<span class="live">${SIDES.map((side) => liveLink(page[side], words.side[side]))}</span>`;

export const sideRow = ({ words }: View, side: Side, body: Content) =>
  html`<dt>${words.side[side]}</dt><dd>${body}</dd>`;

export const marked = (side: Side, text: string) =>
  side === 'production' ? html`<del>${clip(text, WIDTH.text)}</del>` : html`<ins>${clip(text, WIDTH.text)}</ins>`;

/** The changed words between their neighbours, as each side reads. */
export function textInContext(view: View, change: Omit<TextChange, 'kind'> & { kind: string }) {
  const { kind, before, after, context } = change;
  const leading = clipStart(context?.leading ?? '', WIDTH.context);
  const trailing = clip(context?.trailing ?? '', WIDTH.context);
  const row = (side: Side, middle: Content) => sideRow(view, side, [leading, middle, trailing]);
  const rows =
    kind === 'moved'
      ? row('test', html`<mark>${clip(after ?? before ?? '', WIDTH.text)}</mark>`)
      : [!!before && row('production', marked('production', before)), !!after && row('test', marked('test', after))];
  return !!(before || after) && html`<dl class="sides">${rows}</dl>`;
}
