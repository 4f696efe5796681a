import type { Status } from '../../model/report.ts';
import { SIDES } from '../../model/sides.ts';
import { outlookOf } from '../parts/outlook.ts';
import { caveats } from '../remarks.ts';
import { headline, origins, tally } from '../tally.ts';
import { figure, utcMinute } from '../words.ts';
import { headerButtons } from './controls.ts';
import { html } from './markup.ts';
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
    <div class="top">
      <p class="brand">pageparity <span class="verdict">${label}</span></p>
      ${headerButtons(view)}
    </div>
    <h1>${headline(report)}</h1>
    ${report.pages.length > 0 && overview(view)}
    ${warning(view)}
    ${notices.map((notice) => notice && html`<p class="notice">${notice}</p>`)}
  </header>`;
}

function overview(view: View) {
  const { report, words } = view;
  const counts = tally(report);
  const present = STATUSES.filter((status) => counts[status] > 0);
  const list = (all: string[]) =>
    all.slice(0, MAX_ORIGINS).join(', ') +
    (all.length > MAX_ORIGINS ? ` ${words.andMore(all.length - MAX_ORIGINS)}` : '');
  return html`<div class="overview">
      <dl class="origins">${SIDES.map((side) => html`<div>${sideRow(view, side, list(origins(report, side)))}</div>`)}</dl>
      <ul class="legend" aria-label="${words.pagesByStatus}">${present.map(
        (status) => html`<li data-status="${status}">${words.status[status]} <b>${figure(counts[status])}</b></li>`,
      )}</ul>
    </div>
    ${bar(present, counts)}`;
}

/** Each status by its share of the pages, but wide enough that one page among thousands shows. */
function bar(statuses: Status[], counts: Record<Status | 'pages', number>) {
  let x = 0;
  const parts = statuses.map((status) => {
    const width = Math.max(10, Math.round((1000 * counts[status]) / counts.pages));
    x += width;
    return html`<rect data-status="${status}" x="${x - width}" width="${width}" height="1"/>`;
  });
  return html`<svg class="bar" viewBox="0 0 ${x} 1" preserveAspectRatio="none" aria-hidden="true">${parts}</svg>`;
}

export function footer({ report: { run }, words }: View) {
  const facts = [
    `pageparity ${run.version}`,
    run.browser,
    run.shards && words.shardCount(run.shards),
    utcMinute(run.startedAt),
    words.took(run.durationMs),
  ];
  return html`<footer>${facts.filter(Boolean).join(' · ')}</footer>`;
}
