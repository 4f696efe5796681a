// One change: what it is, how it looks, why, where, and how to accept it.
import type { Finding } from '../../model/report.ts';
import { type Both, SIDES } from '../../model/sides.ts';
import { breakageOf, elementOf, isId, lapsesOf, shiftOf, sourceOf, standingOf, valuesOf } from '../details.ts';
import { hintLines } from '../hints.ts';
import { clip } from '../plain-text.ts';
import { likelyCauses } from '../remarks.ts';
import type { Standing } from '../tally.ts';
import { acceptance, undo } from './decisions.ts';
import { WIDTH } from './limits.ts';
import { type Content, html } from './markup.ts';
import { memberList } from './members.ts';
import {
  cardId,
  copyable,
  kindBadge,
  leftOut,
  marked,
  pageId,
  pageLinks,
  pageName,
  selectorCode,
  textInContext,
  traits,
} from './parts.ts';
import type { View } from './view.ts';

const MAX_BREAKAGE = 5;
const MAX_LAPSES = 5;
const MAX_PROPERTIES = 20;
/** Wide, low crops stay legible only one above the other. */
const STRIP = { minWidth: 640, maxHeight: 200 };

export function findingCard(view: View, finding: Finding, standing: Standing, maxLinks: number) {
  const { words, report } = view;
  const { id, summary, pages } = finding;
  const fails = standing === 'failing';
  const remarks = [shiftOf(report, finding), ...(fails ? standingOf(finding, words) : [])].filter(Boolean);
  const alarm = (label: string) => (message: string) =>
    html`<p class="cause"><b>${label}:</b> ${clip(message, WIDTH.text)}</p>`;
  const account = [
    saysMoreThanSummary(finding) && textInContext(view, finding),
    facts(view, finding, standing),
    remarks.length > 0 && html`<p class="quiet">${remarks.join(' · ')}</p>`,
  ];
  return html`<article class="card finding item" id="${cardId(standing, id)}" ${traits(fails ? 'changed' : standing, [finding])}>
    <div class="title">
      ${kindBadge(view, finding.kind)}
      <h3>${clip(summary, WIDTH.text)}</h3>
      ${!fails && html`<span class="badge" data-kind="${standing}">${words.standing[standing]}</span>`}
    </div>
    ${breakageOf(finding).slice(0, MAX_BREAKAGE).map(alarm(words.broken))}
    ${lapsesOf(finding).slice(0, MAX_LAPSES).map(alarm(words.lapsed))}
    ${likelyCauses(report, finding).map(alarm(words.likelyCause))}
    ${crops(view, finding)}
    ${account.some(Boolean) && html`<div class="account">${account}</div>`}
    ${memberList(view, finding, ({ example }) => example?.crops && cropPair(view, example.crops))}
    ${fails && hintLines(report, [finding]).map((line) => html`<div class="place"><span class="command">${words.ifEnvironment} ${copyable(view, line)}</span></div>`)}
    <div class="place">
      <span class="quiet">${words.onPages(pages.length)}</span>
      ${pageLinks(view, pages, maxLinks)}
      ${fails && isId(id) ? acceptance(view, words.ifIntended, id) : selectorCode(id)}
      ${standing === 'accepted' && undo(view, id)}
    </div>
  </article>`;
}

const saysMoreThanSummary = ({ summary, context, before, after, style }: Finding) =>
  !!(context?.leading.trim() || context?.trailing.trim()) ||
  (!style && [before, after].some((text) => text && !summary.includes(text)));

function facts(view: View, finding: Finding, standing: Standing) {
  const { words } = view;
  const { style, selector, reason } = finding;
  const [element, source] = [elementOf(finding, words), sourceOf(finding, words)];
  const row = (name: string, ...body: Content[]) =>
    body.some(Boolean) && html`<dt>${name}</dt><dd>${body.map((part) => !!part && [part, ' '])}</dd>`;
  const declarations = style?.properties
    .slice(0, MAX_PROPERTIES)
    .map(valuesOf)
    .map(
      ({ name, before, after }) =>
        html`<div>${selectorCode(name)} ${marked('production', before)} → ${marked('test', after)}</div>`,
    );
  const rows = [
    row(words.reason, standing === 'accepted' && reason && clip(reason, WIDTH.text)),
    row(words.element, element && clip(element, WIDTH.label), selectorCode(selector)),
    style &&
      row(
        words.rule,
        selectorCode(style.rule),
        selectorCode(style.condition),
        declarations,
        leftOut(view, style.properties.length, MAX_PROPERTIES),
      ),
    row(words.affects, selectorCode(style?.affects?.join(', '))),
    row(words.source, selectorCode(source)),
  ];
  return rows.some(Boolean) && html`<dl class="sides">${rows}</dl>`;
}

function crops(view: View, { example, pages }: Finding) {
  if (!example?.crops) return undefined;
  const { page } = example;
  const pictured =
    (pages.length > 1 || pages[0] !== page) &&
    html`<a class="pictured" href="#${pageId(page)}">${view.words.picturedOn(pageName(view, page))}</a>`;
  return cropPair(view, example.crops, pictured);
}

export function cropPair({ words, images }: View, paths: Both<string>, pictured?: Content) {
  const { width = 0, height = 0 } = images.sizeOf(paths.test) ?? {};
  const isStrip = width > STRIP.minWidth && height < STRIP.maxHeight;
  return html`<div class="crops${isStrip && ' strips'}">${SIDES.map(
    (side) =>
      html`<figure><figcaption>${words.side[side]} ${side === 'test' && pictured}</figcaption>${images.show(paths[side], words.cropAlt[side])}</figure>`,
  )}</div>`;
}
