// A card for each clarity check, the most serious first.
import { SIDES } from '../../model/sides.ts';
import { type ToldCheck, tellClarity } from '../parts/clarity.ts';
import { clip } from '../plain-text.ts';
import { MAX_FINDINGS, WIDTH } from './limits.ts';
import { html, withCode } from './markup.ts';
import { factRows, firstFew, leftOut, liveLink, outcomeBadge, outcomeTraits, selectorCode } from './parts.ts';
import { trendFigure } from './trend.ts';
import type { Section, View } from './view.ts';

const CHECKS_IN_VIEW = 30;

export function claritySection(view: View): Section {
  const { words, report } = view;
  const { checks, causes, closing } = tellClarity(report.clarity, words);
  const cards = checks.slice(0, MAX_FINDINGS).map((check) => card(view, check));
  const body = [
    closing.map((line) => html`<p class="quiet">${withCode(clip(line, WIDTH.text))}</p>`),
    causes.map((cause) => html`<p class="notice">${withCode(clip(cause, WIDTH.text))}</p>`),
    firstFew(view, cards, CHECKS_IN_VIEW),
    leftOut(view, checks.length, cards.length),
  ];
  return { id: 'clarity', title: words.clarity.heading, count: checks.length, body };
}

function card(view: View, check: ToldCheck) {
  const { words } = view;
  const { status, goal, page, gist, facts, readings } = check;
  const links = SIDES.map((side) => readings[side] && liveLink(readings[side].url, words.side[side]));
  return html`<article class="card finding check item" ${outcomeTraits(status)}>
    <div>
      <div class="title">${outcomeBadge(view, status)}<h3>${clip(goal, WIDTH.text)}</h3></div>
      <p class="gist">${clip(gist, WIDTH.text)}</p>
      ${facts.length > 0 && html`<dl class="sides">${factRows(facts)}</dl>`}
      <div class="place">${selectorCode(page)}<span class="live">${links}</span></div>
    </div>
    ${trendFigure(view, check)}
  </article>`;
}
