import type { Finding } from '../../model/report.ts';
import { type Both, SIDES } from '../../model/sides.ts';
import { breakageOf, elementOf, isId, shiftOf, sourceOf, standingOf } from '../details.ts';
import { clip } from '../plain-text.ts';
import { likelyCauses } from '../remarks.ts';
import type { Standing } from '../tally.ts';
import { words } from '../words.ts';
import { type Content, html } from './markup.ts';
import {
  command,
  folded,
  kindBadge,
  leftOut,
  marked,
  pageLink,
  pageLinks,
  section,
  selectorCode,
  textInContext,
  WIDTH,
} from './parts.ts';
import { MAX_FINDINGS, shareOfRows, type View } from './view.ts';

const FINDINGS_IN_VIEW = 30;
const MAX_BREAKAGE = 5;
const MAX_PROPERTIES = 20;

function cards(view: View, standing: Standing) {
  const findings = view.findings[standing];
  const shown = findings.slice(0, MAX_FINDINGS);
  const all = shown.map((finding) => card(view, finding, standing, shareOfRows(shown.length)));
  const rest = findings.length - FINDINGS_IN_VIEW;
  return [
    all.slice(0, FINDINGS_IN_VIEW),
    rest > 0 && folded(words.andMore(rest), [all.slice(FINDINGS_IN_VIEW), leftOut(findings.length, shown.length)]),
  ];
}

export const findingsSection = (view: View) =>
  section('findings', words.changes, view.findings.failing.length, [
    cards(view, 'failing'),
    html`<p class="quiet aside">${words.acceptWhere}</p>`,
  ]);

export const acceptedSection = (view: View) =>
  section('accepted', words.standing.accepted, view.findings.accepted.length, cards(view, 'accepted'));

export function alreadyDifferentSection(view: View) {
  const { length } = view.findings.alreadyDifferent;
  return section('already-different', words.standing.alreadyDifferent, length, [
    html`<p class="quiet lead">${words.alreadyLead}</p>`,
    folded(words.showChanges(length), cards(view, 'alreadyDifferent')),
  ]);
}

export function staleSection({ report: { stale = [] } }: View) {
  const shown = stale.slice(0, MAX_FINDINGS);
  const items = shown.map(({ id, summary = '', pages }) => {
    const chips = pages.slice(0, shareOfRows(shown.length)).map((key) => html`<li>${selectorCode(key)}</li>`);
    return html`<li><p>${clip(summary, WIDTH.text)} ${selectorCode(id)}</p><ul class="chips where">${chips}</ul>${leftOut(pages.length, chips.length)}</li>`;
  });
  return section('stale', words.stale, stale.length, [
    html`<div class="card"><ul class="remarks">${items}</ul>${leftOut(stale.length, shown.length)}</div>`,
    html`<p class="aside">${command(words.toPrune, '--prune')}</p>`,
  ]);
}

function card(view: View, finding: Finding, standing: Standing, maxLinks: number) {
  const { id, summary, context, example, pages, before, after, style } = finding;
  const fails = standing === 'failing';
  const saysMoreThanSummary =
    !!(context?.leading.trim() || context?.trailing.trim()) ||
    (!style && [before, after].some((text) => text && !summary.includes(text)));
  const remarks = [shiftOf(view.report, finding), ...(fails ? standingOf(finding) : [])].filter(Boolean);
  const alarm = (label: string) => (message: string) =>
    html`<p class="cause"><b>${label}:</b> ${clip(message, WIDTH.text)}</p>`;
  return html`<article class="card finding" id="${fails ? 'finding' : standing}-${id}">
    <div class="title">
      ${kindBadge(finding.kind)}
      <h3>${clip(summary, WIDTH.text)}</h3>
      ${!fails && html`<span class="badge" data-kind="${standing}">${words.standing[standing]}</span>`}
    </div>
    ${breakageOf(finding).slice(0, MAX_BREAKAGE).map(alarm(words.broken))}
    ${saysMoreThanSummary && textInContext(finding)}
    ${facts(finding, standing)}
    ${remarks.length > 0 && html`<p class="quiet">${remarks.join(' · ')}</p>`}
    ${likelyCauses(view.report, finding).map(alarm(words.likelyCause))}
    ${example?.crops && crops(view, example.crops, (pages.length > 1 || pages[0] !== example.page) && pageLink(view, example.page))}
    <div class="place">
      <span class="quiet">${words.onPages(pages.length)}</span>
      ${pageLinks(view, pages, maxLinks)}
      ${fails && isId(id) ? command(words.ifIntended, id) : selectorCode(id)}
    </div>
  </article>`;
}

function facts(finding: Finding, standing: Standing) {
  const { style, selector, reason } = finding;
  const [element, source] = [elementOf(finding), sourceOf(finding)];
  const row = (name: string, ...body: Content[]) =>
    body.some(Boolean) && html`<dt>${name}</dt><dd>${body.map((part) => !!part && [part, ' '])}</dd>`;
  const declarations = style?.properties
    .slice(0, MAX_PROPERTIES)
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
        leftOut(style.properties.length, MAX_PROPERTIES),
      ),
    row(words.source, selectorCode(source)),
  ];
  return rows.some(Boolean) && html`<dl class="sides">${rows}</dl>`;
}

const crops = (view: View, paths: Both<string>, pictured: Content) =>
  html`<div class="crops">${SIDES.map(
    (side) =>
      html`<figure><figcaption>${words.side[side]} ${pictured}</figcaption>${view.images.show(paths[side], words.cropAlt[side])}</figure>`,
  )}</div>`;
