import type { Status } from '../../model/report.ts';
import { SIDES } from '../../model/sides.ts';
import { OUTCOMES, type Outcome } from '../parts/counts.ts';
import { outlookOf } from '../parts/outlook.ts';
import { caveats } from '../remarks.ts';
import { headline, origins, tally } from '../tally.ts';
import { figure, utcMinute } from '../words.ts';
import { headerButtons } from './controls.ts';
import { html, withCode } from './markup.ts';
import { sideRow } from './parts.ts';
import { warning } from './remarks.ts';
import type { View } from './view.ts';

const STATUSES: Status[] = ['changed', 'error', 'same'];
const MAX_ORIGINS = 3;

export function header(view: View) {
  const { report, words, images } = view;
  const notices = [...caveats(report), images.beside > 0 && words.imagesBeside(images.beside, images.budget)];
  const { tone, label } = outlookOf(report);
  return html`<header data-status="${tone}">
    ${view.isServed && html`<p class="back"><a href="./">← ${words.served.back}</a></p>`}
    <div class="top">
      <p class="brand">pageparity <span class="verdict">${label}</span></p>
      ${headerButtons(view)}
    </div>
    <h1>${headline(report)}</h1>
    ${overview(view)}
    ${warning(view)}
    ${notices.map((notice) => notice && html`<p class="notice">${withCode(notice)}</p>`)}
  </header>`;
}

interface Share {
  status: Status | Outcome;
  label: string;
  count: number;
}

/** Journeys and checks are in it too, so that the bar is not all green while one of them fails. */
function sharesOf({ report, words }: View): Share[] {
  const counts = tally(report);
  const outcomes: Partial<Record<Outcome, number>> = counts.journeys;
  return [
    ...STATUSES.map((status) => ({ status, label: words.status[status], count: counts[status] })),
    ...OUTCOMES.map((status) => ({
      status,
      label: words.outcome[status],
      count: (outcomes[status] ?? 0) + counts.clarity[status],
    })),
  ].filter(({ count }) => count > 0);
}

function overview(view: View) {
  const { report, words } = view;
  const shares = sharesOf(view);
  if (shares.length === 0) return undefined;
  const list = (all: string[]) =>
    all.slice(0, MAX_ORIGINS).join(', ') +
    (all.length > MAX_ORIGINS ? ` ${words.andMore(all.length - MAX_ORIGINS)}` : '');
  const sides = SIDES.map((side) => html`<div>${sideRow(view, side, list(origins(report, side)))}</div>`);
  return html`<div class="overview">
      ${report.pages.length > 0 && html`<dl class="origins">${sides}</dl>`}
      <ul class="legend" aria-label="${words.byStatus}">${shares.map(
        ({ status, label, count }) => html`<li data-status="${status}">${label} <b>${figure(count)}</b></li>`,
      )}</ul>
    </div>
    ${bar(shares)}`;
}

/** Each status by its share, but wide enough that one page among thousands shows. */
function bar(shares: Share[]) {
  const total = shares.reduce((sum, { count }) => sum + count, 0);
  let x = 0;
  const parts = shares.map(({ status, count }) => {
    const width = Math.max(10, Math.round((1000 * count) / total));
    x += width;
    return html`<rect data-status="${status}" x="${x - width}" width="${width}" height="1"/>`;
  });
  return html`<svg class="bar" viewBox="0 0 ${x} 1" preserveAspectRatio="none" aria-hidden="true">${parts}</svg>`;
}

export function footer({ report: { run, pages }, words }: View) {
  const explored = [...new Set(pages.flatMap(({ explored }) => explored?.parts ?? []))];
  const facts = [
    `pageparity ${run.version}`,
    run.browser,
    run.shards && words.shardCount(run.shards),
    explored.length > 0 && words.explored(explored.join(', ')),
    utcMinute(run.startedAt),
    words.took(run.durationMs),
  ];
  return html`<footer>${facts.filter(Boolean).join(' · ')}</footer>`;
}
