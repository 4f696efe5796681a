// A page's three screenshots, and the viewer that the script moves them into.
import type { Box, Size } from '../../model/geometry.ts';
import type { Report, VisualResult } from '../../model/report.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import { framesAround } from './frames.ts';
import { type Content, html } from './markup.ts';
import type { View } from './view.ts';

export function screenshots(view: View, visual: VisualResult, maxRegions: number) {
  const { words } = view;
  const { diffPixels, diffRatio, sizes, regions, levels, images } = visual;
  const padded = {
    width: Math.max(sizes.production.width, sizes.test.width),
    height: Math.max(sizes.production.height, sizes.test.height),
  };
  const shot = (name: Side | 'diff', path: string, size: Size, overlay?: Content) =>
    html`<figure><figcaption>${words.shot[name]}</figcaption><div class="frame" data-shot="${name}" data-width="${widthShare(size, sizes)}">${view.images.show(path, words.shotAlt[name], size)}${overlay}</div></figure>`;
  return [
    images &&
      html`<label class="actual-size"><input type="checkbox"> ${words.actualSize}</label><div class="shots"${levels && html` data-levels="${JSON.stringify({ levels, heights: both((side) => sizes[side].height) })}"`} tabindex="0" role="group" aria-label="${words.screenshots}">${[
        SIDES.map((side) => shot(side, images[side], sizes[side])),
        shot('diff', images.diff, padded, outlines(framesAround(regions, maxRegions), padded)),
      ]}</div>`,
    html`<div class="facts"><p>${words.pixelsDiffer(diffPixels, diffRatio)}</p><p>${words.sizes(sizes)}</p>${
      images && maxRegions < regions.length && html`<p>${words.regionsFramed(maxRegions, regions.length)}</p>`
    }</div>`,
  ];
}

const widthShare = ({ width }: Size, { production, test }: Both<Size>) =>
  Math.round((100_000 * width) / Math.max(production.width, test.width)) / 1000;

/** The narrower of two pages fills less of its place, so that both are drawn at one scale. */
export function widthStyle({ pages }: Report): string {
  const shares = pages.flatMap(({ visual }) =>
    visual?.images ? SIDES.map((side) => widthShare(visual.sizes[side], visual.sizes)) : [],
  );
  return [...new Set(shares)].map((share) => `[data-width="${share}"]{--share:${share}%}\n`).join('');
}

function outlines(boxes: Box[], size: Size) {
  const frames = boxes.map(
    ({ x, y, width, height }) => html`<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="6"/>`,
  );
  return html`<svg class="outlines" viewBox="0 0 ${size.width} ${size.height}" aria-hidden="true">${frames}</svg>`;
}

/** `data-in` names the modes in which an element shows. */
export function viewerTemplates({ words }: View) {
  const { viewer, shot } = words;
  const button = (action: keyof typeof viewer, key: string, sign?: string) =>
    html`<button type="button" data-do="${action}" title="${viewer[action]} (${key})"${
      sign && html` aria-label="${viewer[action]}"`
    }>${sign ?? viewer[action]}</button>`;
  const pane = html`<div class="pane" tabindex="0" role="group" aria-label="${words.screenshots}"><div class="canvas"></div></div>`;
  return html`<template id="viewer"><div class="viewer">
    <div class="tools">
      <div class="modes" role="group" aria-label="${viewer.mode}">${[button('side', '1'), button('slider', '2'), button('overlay', '3')]}</div>
      <div class="regions"><span>${viewer.region}</span>${button('previous', 'p', '↑')}<output></output>${button('next', 'n', '↓')}</div>
      <div class="zoom">${button('out', '-', '−')}<output></output>${button('in', '+', '+')}${button('fit', '0')}</div>
    </div>
    <div class="stage">
      <div class="window">
        <p><span data-in="side slider">${shot.production}</span><span data-in="slider">${shot.test}</span><span data-in="overlay">${words.shotAlt.diff}</span></p>
        ${pane}
        <div class="divider" data-in="slider"><input type="range" step="0.5" aria-label="${viewer.divider}"></div>
      </div>
      <div class="window" data-in="side"><p>${shot.test}</p>${pane}</div>
    </div>
  </div></template>
  <template id="picture-elsewhere"><p class="missing">${words.imageElsewhere}</p></template>`;
}
