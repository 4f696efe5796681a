// The accepted file's entries, each with a button to take it back.
import type { Acceptance } from '../../model/acceptance.ts';
import { html } from '../../report/html/markup.ts';
import { localisedSummary } from '../../report/localise.ts';
import { digestOf } from '../runs/accepting.ts';
import { type Destination, pageChips } from './findings.ts';
import { type Frame, framed, notice } from './frame.ts';
import { shortPath, undoButton, viewportNameIn } from './parts.ts';

function entryItem(frame: Frame, entry: Acceptance) {
  const { words, lang } = frame;
  const summary = entry.summary ? localisedSummary(entry.summary, lang) : entry.id;
  const pages = entry.pages.map((key) => key.replace(/(?<= \()\w+/, viewportNameIn(frame)));
  return html`<li><div class="line"><span class="summary">${summary}</span>${undoButton(frame, '/accepted/revoke', { entry: digestOf(entry) }, summary)}</div>
    ${pageChips(frame, pages)}${entry.reason && html`<p class="hint">${words.reason}: ${entry.reason}</p>`}</li>`;
}

export function acceptedPage(frame: Frame, entries: Acceptance[], destination: Destination, problem?: string): string {
  const { words } = frame;
  return framed(
    frame,
    words.acceptedFile,
    html`<p class="trail"><a href="/">${words.allRuns}</a> / ${words.acceptedFile}</p>
    <div class="verdict"><h1>${words.acceptedFile}</h1></div>
    <p class="lead"><code>${shortPath(destination.file)}</code><br>${destination.isInProject ? words.projectFile : words.ownFile}</p>
    ${notice(problem)}
    <section aria-label="${words.accepted}">${
      entries.length
        ? html`<ul class="card findings">${entries.map((entry) => entryItem(frame, entry))}</ul>`
        : html`<p class="empty">${words.noneAccepted}</p>`
    }</section>`,
  );
}
