// What a changed page opens to.
import { inflate, type Size } from '../../model/geometry.ts';
import type { ContentResult, PageResult, Region, Report, TextChange, VisualResult } from '../../model/report.ts';
import { type Both, SIDES, type Side } from '../../model/sides.ts';
import { words } from '../words.ts';
import { type Content, html } from './markup.ts';
import { leftOut, liveLink, marked, selectorCode, sideRow, textInContext } from './parts.ts';
import { notesOf, noteText } from './remarks.ts';
import type { View } from './view.ts';

const OUTLINE_MARGIN = 8;

export function pageDetail(view: View, page: PageResult, maxRows: number): Content {
  const { content, visual, noise = [] } = page;
  const list = <T>(title: string, className: string, items: T[], tell: (item: T) => Content) => {
    const rows = items.slice(0, maxRows).map((item) => html`<li>${tell(item)}</li>`);
    return (
      rows.length > 0 && html`<h4>${title}</h4><ul class="${className}">${rows}</ul>${leftOut(items.length, maxRows)}`
    );
  };
  return [
    html`<dl class="sides">${SIDES.map((side) => sideRow(side, address(page, side)))}</dl>`,
    list(words.notes, 'notes', notesOf(view, page), noteText),
    content && [list(words.textHeading, 'changes', content.changes, textChange), numberSets(content.numbers, maxRows)],
    visual && pixels(view, visual, maxRows),
    list(words.noiseHeading, 'chips', noise, ({ selector }) => selectorCode(selector)),
  ];
}

function address(page: PageResult, side: Side): Content {
  const landed = page.landed?.[side];
  return [liveLink(page[side]), !!landed && landed !== page[side] && [' → ', liveLink(landed)]];
}

const textChange = (change: TextChange) =>
  html`<span class="badge" data-kind="${change.kind}">${words.textChange[change.kind]}</span>${textInContext(change)}${selectorCode(change.selector)}`;

function numberSets({ removed, added }: ContentResult['numbers'], maxRows: number) {
  const row = (side: Side, numbers: string[]) => {
    const shown = numbers.slice(0, maxRows).map((number) => [marked(side, number), ' ']);
    return (
      numbers.length > 0 && html`<dt>${words.onlyOn[side]}</dt><dd>${shown}${leftOut(numbers.length, maxRows)}</dd>`
    );
  };
  return (
    removed.length + added.length > 0 &&
    html`<h4>${words.numbersHeading}</h4><dl class="sides numbers">${row('production', removed)}${row('test', added)}</dl>`
  );
}

function pixels(view: View, { diffPixels, diffRatio, sizes, regions, images }: VisualResult, maxRows: number) {
  const padded = {
    width: Math.max(sizes.production.width, sizes.test.width),
    height: Math.max(sizes.production.height, sizes.test.height),
  };
  const shot = (name: Side | 'diff', path: string, size: Size, overlay?: Content) =>
    html`<figure><figcaption>${words.shot[name]}</figcaption><div class="frame" data-width="${widthShare(size, sizes)}">${view.images.show(path, words.shotAlt[name], size)}${overlay}</div></figure>`;
  return html`<h4>${words.pixelsHeading}</h4>
    <p class="facts">
      <span>${words.pixelsDiffer(diffPixels, diffRatio)}</span>
      <span class="quiet">${words.sizes(sizes)}</span>
      ${images && html`<label class="quiet"><input type="checkbox" class="actual-size"> ${words.actualSize}</label>`}
    </p>
    ${
      images &&
      html`<div class="shots" tabindex="0" role="group" aria-label="${words.screenshots}">${[
        SIDES.map((side) => shot(side, images[side], sizes[side])),
        shot('diff', images.diff, padded, outlines(regions.slice(0, maxRows), padded)),
      ]}</div>`
    }`;
}

const widthShare = ({ width }: Size, { production, test }: Both<Size>) =>
  Math.round((1000 * width) / Math.max(production.width, test.width)) / 10;

/** The narrower of two pages fills less of its column, so that both are drawn at one scale. */
export function widthStyle({ pages }: Report): string {
  const shares = pages.flatMap(({ visual }) =>
    visual?.images ? SIDES.map((side) => widthShare(visual.sizes[side], visual.sizes)) : [],
  );
  return [...new Set(shares)].map((share) => `[data-width="${share}"]{max-width:${share}%}\n`).join('');
}

/** One red digit is lost in a scaled-down page, so each region gets a frame. */
function outlines(regions: Region[], size: Size) {
  const frames = regions
    .map((region) => inflate(region, OUTLINE_MARGIN))
    .map(({ x, y, width, height }) => html`<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="6"/>`);
  return html`<svg class="outlines" viewBox="0 0 ${size.width} ${size.height}" aria-hidden="true">${frames}</svg>`;
}
