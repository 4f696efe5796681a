// The three lists of pages. Every page is in exactly one, which is where links to it lead.
import { absenceOf } from '../../findings/accepted-pages.ts';
import type { PageResult, Status } from '../../model/report.ts';
import { clip } from '../plain-text.ts';
import { redirectsOf } from '../remarks.ts';
import { errorGroups } from '../tally.ts';
import { words } from '../words.ts';
import { html } from './markup.ts';
import { pageDetail } from './page-detail.ts';
import { command, folded, liveLinks, pageId, pageName, section, WIDTH } from './parts.ts';
import { notesOf } from './remarks.ts';
import { shareOfRows, type View } from './view.ts';

const OPEN_PAGES = 5;
const FAILED_PAGES_IN_VIEW = 5;

const withStatus = ({ report }: View, status: Status) =>
  [...report.pages.entries()].filter(([, page]) => page.status === status);

export function errorsSection(view: View) {
  const cards = errorGroups(view.report).map(({ message, pages }) => {
    const rest = pages.slice(FAILED_PAGES_IN_VIEW);
    return html`<article class="card failure">
      <h3>${message}</h3>
      ${rows(view, pages.slice(0, FAILED_PAGES_IN_VIEW))}
      ${rest.length > 0 && folded(words.andMore(rest.length), rows(view, rest))}
    </article>`;
  });
  return section('error', words.failedPages, withStatus(view, 'error').length, cards);
}

export function changedSection(view: View) {
  const changed = withStatus(view, 'changed');
  const items = changed.map(
    ([index, page], position) => html`<details class="card page"${position < OPEN_PAGES && html` open`}>
      <summary><h3>${pageName(view, index)}</h3><span class="quiet">${gist(view, page)}</span></summary>
      <div class="detail" id="${pageId(index)}">${pageDetail(view, page, shareOfRows(changed.length))}</div>
    </details>`,
  );
  return section('changed', words.changedPages, changed.length, items);
}

export function sameSection(view: View) {
  const same = withStatus(view, 'same').map(([index]) => index);
  const list = folded(words.showPages(same.length), rows(view, same));
  return section('same', words.unchangedPages, same.length, html`<div class="card">${list}</div>`);
}

function rows(view: View, indexes: number[]) {
  const items = indexes.map((index) => {
    const page = view.report.pages[index];
    const facts = page && gist(view, page);
    return (
      page &&
      html`<li id="${pageId(index)}"><span class="name">${pageName(view, index)}</span>${
        !!facts && html`<span class="quiet">${facts}</span>`
      }${page.error && absence(page)}${liveLinks(page)}</li>`
    );
  });
  return html`<ul class="rows">${items}</ul>`;
}

function absence(page: PageResult) {
  const finding = absenceOf(page);
  return finding && command(words.ifMissing(finding.kind), finding.id);
}

function gist(view: View, page: PageResult): string {
  const { content, visual, noise } = page;
  const notes = notesOf(view, page);
  return [
    ...redirectsOf(page).map(({ side, place }) => `${words.landedOn[side]} ${clip(place, WIDTH.label)}`),
    page.carriedFrom && words.notAgain,
    page.acceptedError && absenceOf(page)?.summary,
    content?.changes.length && words.textChanges(content.changes.length),
    visual?.diffPixels && words.shareOfPixels(visual.diffRatio),
    visual?.movedBy && words.restMoved(visual.movedBy),
    noise?.length && words.noiseCount(noise.length),
    notes.length && words.noteCount(notes.length),
  ]
    .filter(Boolean)
    .join(' · ');
}
