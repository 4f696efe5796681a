// One run: its progress while it lasts, then its result.

import type { Report } from '../../model/report.ts';
import { SIDES } from '../../model/sides.ts';
import { html } from '../../report/html/markup.ts';
import { localisedFailure } from '../../report/localise.ts';
import { headline, origins, pageLabel } from '../../report/tally.ts';
import { wordsIn } from '../../report/words.ts';
import { hasMask } from '../order.ts';
import { ownAcceptedFile } from '../project.ts';
import type { RunState } from '../runs/queue.ts';
import type { FinishedPage } from '../runs/worker.ts';
import type { RunRecord } from '../store/store.ts';
import { findingSections } from './findings.ts';
import { type Frame, framed, notice } from './frame.ts';
import { badge, deleteButton, factsOf, postButton, stateBadge, titleOf, viewportNameIn } from './parts.ts';

export interface Run {
  id: string;
  record: RunRecord;
  state: RunState;
  pages: FinishedPage[];
  report?: Report;
  /** The data folder. */
  data: string;
  notice?: string;
}

const LATEST_PAGES_SHOWN = 12;

/** Takes the place of the browser's draft, which has the passwords as they were typed. */
function maskedDraft({ id, record: { order, name = '' } }: Run) {
  if (!hasMask(order.urls) && !hasMask(order.test)) return undefined;
  const fields = new URLSearchParams({ from: id, name, urls: order.urls, test: order.test, only: order.only ?? 'all' });
  for (const viewport of order.viewports) fields.append('viewports', viewport);
  return html` data-draft="${String(fields)}"`;
}

function progress(frame: Frame, { id, record, state, pages }: Run) {
  const { words, lang } = frame;
  const viewportName = viewportNameIn(frame);
  const latest = pages.slice(-LATEST_PAGES_SHOWN).reverse();
  const count = words.progress(pages.length, record.total);
  return html`<section aria-label="${words.state.running}">
    <p class="count" role="status" id="count" data-live>${count}</p>
    <div id="progress" data-live data-follow="/runs/${id}/" data-phase="${state}">
      <progress max="${record.total}" value="${pages.length}" aria-labelledby="count"></progress>
      ${latest.length > 0 && html`<ul class="card rows runs">${latest.map((page) => html`<li>${badge(page.status, wordsIn(lang).status[page.status])}<span class="what">${pageLabel(page, { viewportName })}</span></li>`)}</ul>`}
    </div>
  </section>`;
}

export function runPage(frame: Frame, run: Run): string {
  const { words, lang } = frame;
  const { id, record, state, report } = run;
  const path = `/runs/${id}`;
  const isActive = state === 'queued' || state === 'running';
  const title = state === 'done' && report ? headline(report) : words.stateTitle[state];
  const { first } = record;
  const sites = SIDES.map((side) => {
    const names = origins(report ?? ({ pages: [first] } as Report), side);
    return html`<div><dt>${wordsIn(lang).side[side]}</dt><dd>${names.slice(0, 3).join(', ')}${names.length > 3 && ' …'}</dd></div>`;
  });
  const actions = isActive
    ? postButton(`${path}/cancel`, words.cancel)
    : html`${report && html`<a class="button primary" href="report.html">${words.openReport}</a>`}
      ${postButton(`${path}/again`, words.again, { look: report ? undefined : 'primary' })}
      <a class="button" href="/?from=${id}">${words.edit}</a>${deleteButton(frame, path, titleOf(record))}`;
  const destination = { file: record.accepted, isInProject: record.accepted !== ownAcceptedFile(run.data) };
  return framed(
    frame,
    title,
    html`<p class="trail"><a href="/">${words.allRuns}</a> / ${titleOf(record)}</p>
    <div class="verdict">${stateBadge(frame, state, report?.verdict)}<h1>${title}</h1></div>
    <p class="lead">${factsOf(frame, id, record)}</p>
    <dl class="sites">${sites}</dl>
    <div class="actions"${maskedDraft(run)}>${actions}</div>
    ${notice(run.notice)}${notice(localisedFailure(record, frame.lang))}${notice(record.withheld && words.withheld, 'busy')}
    ${isActive ? progress(frame, run) : report && findingSections(frame, report, destination)}`,
  );
}
