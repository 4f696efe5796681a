// The lists of changes: failing, accepted, already different, and accepted but gone.
import { isId } from '../details.ts';
import { clip } from '../plain-text.ts';
import type { Standing } from '../tally.ts';
import { acceptance } from './decisions.ts';
import { findingCard } from './finding-card.ts';
import { MAX_FINDINGS, shareOfRows, WIDTH } from './limits.ts';
import { html } from './markup.ts';
import { command, firstFew, foldedItems, leftOut, selectorCode } from './parts.ts';
import type { Section, View } from './view.ts';

const FINDINGS_IN_VIEW = 30;

function cards(view: View, standing: Standing) {
  const findings = view.findings[standing];
  const shown = findings.slice(0, MAX_FINDINGS);
  const all = shown.map((finding) => findingCard(view, finding, standing, shareOfRows(shown.length)));
  return [firstFew(view, all, FINDINGS_IN_VIEW), leftOut(view, findings.length, shown.length)];
}

/** Not offered once some changes are folded away, and so perhaps unread. */
function acceptAll(view: View) {
  const ids = view.findings.failing.map(({ id }) => id);
  const isOffered = ids.length > 1 && ids.length <= FINDINGS_IN_VIEW && ids.every(isId);
  return isOffered && html`<div class="aside">${acceptance(view, view.words.ifAllIntended, ...ids)}</div>`;
}

export const findingsSection = (view: View): Section => ({
  id: 'findings',
  title: view.words.changes,
  count: view.findings.failing.length,
  body: [
    cards(view, 'failing'),
    html`<div class="whole">${acceptAll(view)}${!view.isServed && html`<p class="quiet aside">${view.words.acceptWhere}</p>`}</div>`,
  ],
});

export const acceptedSection = (view: View): Section => ({
  id: 'accepted',
  title: view.words.standing.accepted,
  count: view.findings.accepted.length,
  body: cards(view, 'accepted'),
});

export function alreadyDifferentSection(view: View): Section {
  const { words } = view;
  const count = view.findings.alreadyDifferent.length;
  const body = [
    html`<p class="quiet lead">${words.alreadyLead}</p>`,
    foldedItems(words.showChanges(count), cards(view, 'alreadyDifferent')),
  ];
  return { id: 'already-different', title: words.standing.alreadyDifferent, count, body };
}

export function staleSection(view: View): Section {
  const { words } = view;
  const { stale = [] } = view.report;
  const shown = stale.slice(0, MAX_FINDINGS);
  const items = shown.map(({ id, summary = '', pages }) => {
    const chips = pages.slice(0, shareOfRows(shown.length)).map((key) => html`<li>${selectorCode(key)}</li>`);
    return html`<li class="item"><p>${clip(summary, WIDTH.text)} ${selectorCode(id)}</p><ul class="chips where">${chips}</ul>${leftOut(view, pages.length, chips.length)}</li>`;
  });
  const body = [
    html`<div class="card"><ul class="remarks">${items}</ul>${leftOut(view, stale.length, shown.length)}</div>`,
    html`<p class="aside whole">${view.isServed ? html`<a href="/accepted">${words.served.dropStale}</a>` : command(view, words.toPrune, '--prune')}</p>`,
  ];
  return { id: 'stale', title: words.stale, tab: words.tab.stale, count: stale.length, body };
}
