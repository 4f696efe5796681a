// A run's findings in short, each with a box to accept it. The report has the detail.
import { missingPages } from '../../findings/kinds/page.ts';
import type { Finding, Report } from '../../model/report.ts';
import { SIDES } from '../../model/sides.ts';
import { lapsesOf, memberLine } from '../../report/details.ts';
import { html, type Markup, withCode } from '../../report/html/markup.ts';
import { localised, localisedFinding } from '../../report/localise.ts';
import { clip } from '../../report/plain-text.ts';
import { errorGroups, kindLabel, pageLabels, sortFindings } from '../../report/tally.ts';
import { wordsIn } from '../../report/words.ts';
import type { Frame } from './frame.ts';
import { shortPath, undoButton, viewportNameIn } from './parts.ts';

const MOST_SHOWN = 100;
const MOST_PAGES_NAMED = 4;
const LONGEST_SUMMARY = 300;

export interface Destination {
  file: string;
  isInProject: boolean;
}

export function pageChips({ lang }: Frame, labels: string[]): Markup {
  const more = labels.length - MOST_PAGES_NAMED;
  const named = labels.slice(0, MOST_PAGES_NAMED).map((label) => html`<span>${label}</span> `);
  return html`<p class="hint where">${named}${more > 0 && wordsIn(lang).andMore(more)}</p>`;
}

export function findingSections(frame: Frame, original: Report, destination: Destination): Markup {
  const { words, lang } = frame;
  const reportWords = wordsIn(lang);
  const report = localised(original);
  const labels = pageLabels(report, viewportNameIn(frame));
  const { failing, accepted } = sortFindings(report);
  const missing = missingPages(original.pages).map((each) => localisedFinding(each, lang));
  const open = [...failing, ...missing];
  const { markup = [] } = report;
  const errors = errorGroups(report);

  const where = (pages: number[]) =>
    pageChips(
      frame,
      pages.map((page) => labels[page] ?? ''),
    );
  const heading = ({ kind, summary }: Finding) =>
    html`<span class="badge" data-kind="${kind}">${kindLabel(kind, reportWords)}</span><span class="summary">${clip(summary, LONGEST_SUMMARY)}</span>`;
  const crops = ({ example }: Finding) =>
    example?.crops &&
    html`<div class="crops">${SIDES.map(
      (side) =>
        html`<figure><figcaption>${reportWords.side[side]}</figcaption><img src="${example.crops?.[side]}" alt="${reportWords.cropAlt[side]}" loading="lazy"></figure>`,
    )}</div>`;
  const memberList = ({ members }: Finding) =>
    members &&
    html`<details class="members"><summary>${reportWords.showChanges(members.length)}</summary>
      ${members.slice(0, MOST_SHOWN).map((member) => html`<p>${clip(memberLine(member), LONGEST_SUMMARY)}</p>`)}
      ${members.length > MOST_SHOWN && html`<p class="hint">${reportWords.moreInReport(members.length - MOST_SHOWN)}</p>`}</details>`;
  const openItem = (finding: Finding) =>
    html`<li><label class="line"><input type="checkbox" name="finding" value="${finding.id}">${heading(finding)}</label>
      <div class="detail">${where(finding.pages)}
      ${finding.breakage?.map(({ message }) => html`<p class="broken">${message}</p>`)}
      ${lapsesOf(finding).map((message) => html`<p class="broken">${reportWords.lapsed}: ${message}</p>`)}${crops(finding)}${memberList(finding)}</div></li>`;
  const acceptedItem = (finding: Finding) =>
    html`<li><div class="line">${heading(finding)}${undoButton(frame, 'revoke', { finding: finding.id }, clip(finding.summary, LONGEST_SUMMARY))}</div>${where(finding.pages)}
      ${finding.reason && html`<p class="hint">${words.reason}: ${finding.reason}</p>`}${memberList(finding)}</li>`;
  const file = html`<p class="hint">${words.goesTo} <code>${shortPath(destination.file)}</code><br>
    ${destination.isInProject ? words.projectFile : words.ownFile}</p>`;

  return html`${
    open.length > 0 &&
    html`<form class="section" id="accept" method="post" action="accept" aria-labelledby="changes">
      <div class="heading"><h2 id="changes">${words.changes}</h2>
        <label class="all" hidden><input type="checkbox" id="all">${words.selectAll}</label></div>
      <div class="card">
        <ul class="findings">${open.slice(0, MOST_SHOWN).map(openItem)}</ul>
        <div class="accept">
          <div class="line"><label for="reason">${words.reason}</label>
            <input id="reason" name="reason" maxlength="500" placeholder="${words.reasonExample}">
            <button class="button primary">${words.accept}</button></div>
          ${file}
        </div>
      </div>
      ${open.length > MOST_SHOWN && html`<p class="hint">${words.moreChanges(open.length - MOST_SHOWN)}</p>`}
    </form>`
  }${
    errors.length > 0 &&
    html`<section aria-labelledby="errors"><h2 id="errors">${words.failedPages}</h2><ul class="card findings">
      ${errors.slice(0, MOST_SHOWN).map(({ message, pages }) => html`<li><p>${withCode(message)}</p>${where(pages)}</li>`)}
    </ul></section>`
  }${
    markup.length > 0 &&
    html`<section aria-labelledby="markup"><h2 id="markup">${reportWords.markupHeading}</h2><ul class="card findings">
      ${markup.slice(0, MOST_SHOWN).map(({ summary, pages }) => html`<li><p>${clip(summary, LONGEST_SUMMARY)}</p>${where(pages)}</li>`)}
    </ul>${markup.length > MOST_SHOWN && html`<p class="hint">${reportWords.moreInReport(markup.length - MOST_SHOWN)}</p>`}
    <p class="hint">${withCode(reportWords.markupAdvice)}</p></section>`
  }${
    accepted.length > 0 &&
    html`<section aria-labelledby="accepted"><div class="heading"><h2 id="accepted">${words.accepted}</h2><a class="all" href="/accepted">${words.allAccepted}</a></div>
      <ul class="card findings">${accepted.slice(0, MOST_SHOWN).map(acceptedItem)}</ul>${!open.length && file}</section>`
  }`;
}
