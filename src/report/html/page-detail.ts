// What a changed page opens to.
import type { ContentResult, Finding, PageResult, TextChange } from '../../model/report.ts';
import { SIDES, type Side } from '../../model/sides.ts';
import { clip } from '../plain-text.ts';
import { setAsideOn } from '../set-aside.ts';
import { WIDTH } from './limits.ts';
import { type Content, html } from './markup.ts';
import { cardId, kindBadge, leftOut, liveLink, marked, selectorCode, sideRow, textInContext } from './parts.ts';
import { notesOf, noteText } from './remarks.ts';
import { screenshots } from './screenshots.ts';
import { setAsideText } from './set-aside.ts';
import type { View } from './view.ts';

const MAX_LINKED_FINDINGS = 5;

export function pageDetail(view: View, page: PageResult, findings: Finding[], maxRows: number): Content {
  const { words } = view;
  const { content, visual } = page;
  const list = <T>(title: string, className: string, items: T[], tell: (item: T) => Content) => {
    const rows = items.slice(0, maxRows).map((item) => html`<li>${tell(item)}</li>`);
    return (
      rows.length > 0 &&
      html`<h4>${title}</h4><ul class="${className}">${rows}</ul>${leftOut(view, items.length, maxRows)}`
    );
  };
  return [
    findingLinks(view, findings),
    visual && screenshots(view, visual, maxRows),
    html`<dl class="sides addresses">${SIDES.map((side) => sideRow(view, side, address(page, side)))}</dl>`,
    content && [
      list(words.textHeading, 'changes', content.changes, (change) => textChange(view, change)),
      numberSets(view, content.numbers, maxRows),
    ],
    list(words.exploredHeading, 'notes', page.explored?.conditions ?? [], ({ message }) => clip(message, WIDTH.label)),
    list(words.notes, 'notes', notesOf(view, page), (note) => noteText(view, note)),
    list(words.setAsideHeading, 'notes', setAsideOn(page), (entry) => setAsideText(view, entry)),
  ];
}

function findingLinks(view: View, findings: Finding[]) {
  const rest = findings.length - MAX_LINKED_FINDINGS;
  const links = findings
    .slice(0, MAX_LINKED_FINDINGS)
    .map(
      ({ id, kind, summary }) =>
        html`<li>${kindBadge(view, kind)}<a href="#${cardId('failing', id)}">${clip(summary, WIDTH.label)}</a></li>`,
    );
  return (
    links.length > 0 &&
    html`<ul class="found">${links}${rest > 0 && html`<li class="quiet">${view.words.andMore(rest)}</li>`}</ul>`
  );
}

function address(page: PageResult, side: Side): Content {
  const landed = page.landed?.[side];
  return [liveLink(page[side]), !!landed && landed !== page[side] && [' → ', liveLink(landed)]];
}

const textChange = (view: View, change: TextChange) =>
  html`<span class="badge" data-kind="${change.kind}">${view.words.textChange[change.kind]}</span>${textInContext(view, change)}${selectorCode(change.selector)}`;

function numberSets(view: View, { removed, added }: ContentResult['numbers'], maxRows: number) {
  const { words } = view;
  const row = (side: Side, numbers: string[]) => {
    const shown = numbers.slice(0, maxRows).map((number) => [marked(side, number), ' ']);
    return (
      numbers.length > 0 &&
      html`<dt>${words.onlyOn[side]}</dt><dd>${shown}${leftOut(view, numbers.length, maxRows)}</dd>`
    );
  };
  return (
    removed.length + added.length > 0 &&
    html`<h4>${words.numbersHeading}</h4><dl class="sides">${row('production', removed)}${row('test', added)}</dl>`
  );
}
