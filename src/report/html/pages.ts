// The three lists of pages. Every page is in exactly one, which is where links to it lead.
import { absenceOf } from '../../findings/kinds/page.ts';
import { langOf } from '../../model/lang.ts';
import type { PageResult, Status } from '../../model/report.ts';
import { localisedFinding } from '../localise.ts';
import { clip } from '../plain-text.ts';
import { redirectsOf } from '../remarks.ts';
import { setAsideOn } from '../set-aside.ts';
import { errorGroups } from '../tally.ts';
import { acceptance } from './decisions.ts';
import { shareOfRows, WIDTH } from './limits.ts';
import { type Content, html, withCode } from './markup.ts';
import { pageDetail } from './page-detail.ts';
import { firstFew, foldedItems, kindBadge, kindsOf, liveLinks, pageId, pageName, traits } from './parts.ts';
import { notesOf } from './remarks.ts';
import type { Section, View } from './view.ts';

const CHANGED_PAGES_IN_VIEW = 50;
const FAILED_PAGES_IN_VIEW = 5;

const withStatus = ({ report }: View, status: Status) =>
  [...report.pages.entries()].filter(([, page]) => page.status === status);

const rowList = (rows: Content) => html`<ul class="rows">${rows}</ul>`;

export function errorsSection(view: View): Section {
  const { words } = view;
  const body = errorGroups(view.report).map(({ message, pages }) => {
    const rows = pages.map((index) => row(view, index));
    return html`<article class="card failure group"><h3>${withCode(message)}</h3>${firstFew(view, rows, FAILED_PAGES_IN_VIEW, rowList)}</article>`;
  });
  return { id: 'error', title: words.failedPages, tab: words.tab.error, count: withStatus(view, 'error').length, body };
}

export function changedSection(view: View): Section {
  const changed = withStatus(view, 'changed');
  const items = changed.map(([index, page], position) => {
    const findings = view.failingOn[index] ?? [];
    const badges = kindsOf(findings).map((kind) => kindBadge(view, kind));
    return html`<details class="card page item" ${traits('changed', findings)}${position === 0 && html` open`}>
      <summary><h3>${pageName(view, index)}</h3> ${badges} <span class="quiet">${gist(view, page)}</span></summary>
      <div class="detail" id="${pageId(index)}">${pageDetail(view, page, findings, shareOfRows(changed.length))}</div>
    </details>`;
  });
  const body = firstFew(view, items, CHANGED_PAGES_IN_VIEW);
  return { id: 'changed', title: view.words.changedPages, count: changed.length, body };
}

export function sameSection(view: View): Section {
  const { words } = view;
  const rows = withStatus(view, 'same').map(([index]) => row(view, index));
  const body = html`<div class="card">${foldedItems(words.showPages(rows.length), rowList(rows))}</div>`;
  return { id: 'same', title: words.unchangedPages, tab: words.tab.same, count: rows.length, body };
}

function row(view: View, index: number) {
  const page = view.report.pages[index];
  if (!page) return undefined;
  const facts = gist(view, page);
  const absence = page.error && absenceOf(page);
  return html`<li class="item" id="${pageId(index)}" ${traits(page.status)}><span>${pageName(view, index)}</span> ${[
    !!facts && html`<span class="quiet">${facts}</span>`,
    absence && acceptance(view, view.words.ifMissing(absence.kind), absence.id),
    liveLinks(view, page),
  ]}</li>`;
}

function gist(view: View, page: PageResult): string {
  const { words } = view;
  const { content, visual } = page;
  const { length: setAside } = setAsideOn(page);
  const notes = notesOf(view, page);
  const conditions = page.explored?.conditions?.map(({ message }) => message).join('; ');
  const absence = page.acceptedError && absenceOf(page);
  return [
    ...redirectsOf(page).map(({ side, place }) => `${words.landedOn[side]} ${clip(place, WIDTH.label)}`),
    page.carriedFrom && words.notAgain,
    absence && localisedFinding(absence, langOf(view.report)).summary,
    content?.changes.length && words.textChanges(content.changes.length),
    visual?.diffPixels && words.shareOfPixels(visual.diffRatio),
    visual?.movedBy && words.restMoved(visual.movedBy),
    page.status === 'same' && conditions && words.alsoCompared(clip(conditions, WIDTH.text)),
    setAside && words.setAsideOnPage(setAside),
    notes.length && words.noteCount(notes.length),
  ]
    .filter(Boolean)
    .join(' · ');
}
