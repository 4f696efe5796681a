import type { Finding } from '../../model/report.ts';
import { type Both, SIDES } from '../../model/sides.ts';
import { clip } from '../plain-text.ts';
import { likelyCauses } from '../remarks.ts';
import { words } from '../words.ts';
import { type Content, html } from './markup.ts';
import {
  folded,
  kindBadge,
  leftOut,
  pageLink,
  pageLinks,
  section,
  selectorCode,
  textInContext,
  WIDTH,
} from './parts.ts';
import { MAX_FINDINGS, shareOfRows, type View } from './view.ts';

const FINDINGS_IN_VIEW = 30;

export function findingsSection(view: View) {
  const { findings } = view.report;
  const shown = findings.slice(0, MAX_FINDINGS);
  const cards = shown.map((finding) => card(view, finding, shareOfRows(shown.length)));
  const rest = findings.length - FINDINGS_IN_VIEW;
  return section('findings', words.changes, findings.length, [
    cards.slice(0, FINDINGS_IN_VIEW),
    rest > 0 && folded(words.andMore(rest), [cards.slice(FINDINGS_IN_VIEW), leftOut(findings.length, shown.length)]),
  ]);
}

function card(view: View, finding: Finding, maxLinks: number) {
  const { summary, context, example, pages, before, after } = finding;
  const saysMoreThanSummary =
    !!(context?.leading.trim() || context?.trailing.trim()) ||
    [before, after].some((text) => text && !summary.includes(text));
  return html`<article class="card finding" id="finding-${finding.id}">
    <div class="title">
      ${kindBadge(finding.kind)}
      <h3>${clip(summary, WIDTH.text)}</h3>
      ${!!finding.accepted && html`<span class="badge" data-kind="accepted">${words.accepted}</span>`}
    </div>
    ${saysMoreThanSummary && textInContext(finding)}
    ${likelyCauses(view.report, finding).map((message) => html`<p class="cause"><b>${words.likelyCause}:</b> ${clip(message, WIDTH.text)}</p>`)}
    ${example?.crops && crops(view, example.crops, pages.length > 1 && pageLink(view, example.page))}
    <div class="place">
      <span class="quiet">${words.onPages(pages.length)}</span>
      ${pageLinks(view, pages, maxLinks)}
      ${selectorCode(finding.selector)}
    </div>
  </article>`;
}

const crops = (view: View, paths: Both<string>, pictured: Content) =>
  html`<div class="crops">${SIDES.map(
    (side) =>
      html`<figure><figcaption>${words.side[side]} ${pictured}</figcaption>${view.images.show(paths[side], words.cropAlt[side])}</figure>`,
  )}</div>`;
