// Finds the elements whose own style differs in a way that shows.

import type { NodePair } from '../../compare/layout/matching.ts';
import { anyMarked } from '../../compare/pixels/marks.ts';
import { type Box, boxOf, HALO_PX, inflate, union } from '../../model/geometry.ts';
import type { TextChange } from '../../model/report.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import {
  groupOf,
  isInherited,
  isLayout,
  PROPERTIES,
  PSEUDOS,
  type Pseudo,
  type Style,
  type Styles,
} from '../../model/styles.ts';
import type { Cause } from '../cause.ts';
import type { Marked } from '../scene.ts';
import { canShow, extentOf, showsOnElement, showsOnText, touchesGap } from './relevance.ts';

export interface PropertyChange extends Both<string> {
  name: string;
}

export interface StyleCause extends Cause {
  kind: 'style';
  nodes: NodePair;
  pseudo: Pseudo;
  properties: PropertyChange[];
  /** All its computed values, whether they differ or not. */
  styles: Both<Style>;
  /** The parts of the test picture that it accounts for. */
  claims: Box[];
  /** The topmost ancestor, on the test side, that differs in just the same way, if they are all inherited. */
  inheritedFrom?: number;
  /** The first text that it hides or reveals. */
  hides?: TextChange;
}

const ONLY_PAINTS =
  /color|shadow|^(background|outline|opacity|filter|fill|stroke|z-index|text-decoration|visibility|mask|clip|object)|radius|-style$/;

/** `doubtful` are differences of layout that do not lie where they would be expected to show. */
export function findStyleCauses(marked: Marked, styles: Both<Map<number, Styles>>) {
  const { layout, suspects, unclaimed, differing } = marked;
  const { matching } = layout;
  const causes = new Map<string, StyleCause>();
  const doubtful: StyleCause[] = [];
  const stylesOf = (pair: NodePair) =>
    both((side) => styles[side].get(suspects.standIns[side].get(pair[side]) ?? -1) ?? {});

  // Styles are shared between elements, so each pair of them is compared once.
  const compared = new Map<Style, Map<Style, string[]>>();
  function differingIn(own: Both<Style>): string[] {
    const known = compared.get(own.production) ?? new Map<Style, string[]>();
    const names = known.get(own.test) ?? PROPERTIES.filter((name) => canShow(name, own));
    compared.set(own.production, known.set(own.test, names));
    return names;
  }

  function record(nodes: NodePair, pseudo: Pseudo, properties: PropertyChange[], claim: Box, boxes: Both<Box>) {
    if (!properties.length) return;
    const key = `${nodes.production} ${nodes.test} ${pseudo}`;
    const cause = causes.get(key) ?? {
      kind: 'style',
      nodes,
      node: nodes.test,
      pseudo,
      properties: [],
      styles: both(
        (side) =>
          stylesOf(nodes)[side][pseudo] ?? (/first-/.test(pseudo) ? stylesOf(nodes)[side][''] : undefined) ?? {},
      ),
      boxes,
      claims: [],
    };
    causes.set(key, cause);
    cause.properties.push(...properties.filter(({ name }) => !cause.properties.some((known) => known.name === name)));
    cause.claims.push(claim);
    if (properties.some(({ name }) => !ONLY_PAINTS.test(name) || name === 'font-style')) cause.pushesFrom = nodes.test;
  }

  const changesIn = (own: Both<Style>, shows: (name: string) => boolean): PropertyChange[] =>
    differingIn(own)
      .filter(shows)
      .map((name) => ({ name, ...both((side) => own[side][name] ?? '') }));

  /** How far from its box a change can leave marks. Pushing things about is accounted for elsewhere. */
  function reachOf(pair: NodePair, properties: PropertyChange[]): Box {
    const spills = properties.some(
      ({ name }) => /^(halo|transform)$/.test(groupOf(name) ?? '') || /^(list-style|filter|overflow)/.test(name),
    );
    const coversContent = properties.some(({ name }) =>
      /^(opacity|filter|visibility|display|overflow|z-index|transform|clip)/.test(name),
    );
    const inside = coversContent ? layout.tree.subtree(pair.test).filter((node) => layout.has(node)) : [];
    const extent = inside.map((node) => layout.tree.at(node).box).reduce(union, extentOf(layout, pair));
    // A box that is resized takes its own shadow along.
    return inflate(extent, spills || layout.tree.at(pair.test).painted ? HALO_PX : 2);
  }

  for (const pair of suspects.elements) {
    const all = stylesOf(pair);
    const boxes = matching.boxesOf(pair);
    const [production, test] = [all.production[''], all.test['']];
    // The browser styles a broken image in a way of its own.
    const broken = both((side) => matching.trees[side].at(pair[side]).resource?.broken);
    if (!production || !test || broken.production !== broken.test) continue;
    const own = { production, test };
    const properties = changesIn(own, (name) => showsOnElement(marked, pair, name, own));
    if (properties.length) record(pair, '', properties, reachOf(pair, properties), boxes);
    const others = changesIn(own, (name) => isLayout(name) && !properties.some((change) => change.name === name));
    if (others.length) {
      const place = {
        nodes: pair,
        node: pair.test,
        pushesFrom: pair.test,
        boxes,
        claims: [inflate(extentOf(layout, pair), 2)],
      };
      doubtful.push({ kind: 'style', pseudo: '', properties: others, styles: own, ...place });
    }

    for (const pseudo of PSEUDOS) {
      const [before, after] = [all.production[pseudo], all.test[pseudo]];
      if (!before && !after) continue;
      const reach = pseudo === '::backdrop' ? boxOf(unclaimed) : inflate(extentOf(layout, pair), HALO_PX);
      const isMarked = anyMarked(unclaimed, reach);
      if (!isMarked && !touchesGap(marked, pair.test) && !anyMarked(differing, reach)) continue;
      if (before && after) {
        const shows = (name: string) =>
          name === 'color' || isMarked || (groupOf(name) === 'vertical' && touchesGap(marked, pair.test));
        record(pair, pseudo, changesIn({ production: before, test: after }, shows), reach, boxes);
      } else if (/first-/.test(pseudo) && isMarked) {
        // Where no rule sets it apart, it is drawn as the rest of its element.
        const isInk = (name: string) => groupOf(name) === 'ink';
        record(pair, pseudo, changesIn({ production: before ?? production, test: after ?? test }, isInk), reach, boxes);
      } else if (/before|after/.test(pseudo) && (isMarked || touchesGap(marked, pair.test))) {
        const change = { name: 'content', production: before?.content ?? 'none', test: after?.content ?? 'none' };
        record(pair, pseudo, [change], reach, boxes);
      }
    }
  }

  for (const run of suspects.runs) {
    const holders = both((side) => matching.trees[side].element(run[side]));
    const { source } = layout.tree.at(run.test);
    const all = stylesOf(holders);
    const pseudo = source?.startsWith('::') || all.test['::placeholder'] ? undefined : '';
    const [production, test] = [all.production[''], all.test['']];
    if (pseudo === undefined || !production || !test) continue;
    const properties = changesIn({ production, test }, (name) => showsOnText(marked, run, name));
    if (!properties.length) continue;
    const boxes = matching.boxesOf(run);
    const reach = properties.some(({ name }) => name === 'text-shadow') ? HALO_PX / 2 : 4;
    record(
      holders,
      pseudo,
      properties,
      inflate(union(boxes.test, matching.project('production', run.production)), reach),
      boxes,
    );
  }
  for (const cause of causes.values()) {
    if (cause.pseudo || !cause.properties.every(({ name }) => isInherited(name))) continue;
    for (const node of layout.tree.lineage(cause.nodes.test)) {
      const pair = matching.pairOf('test', node);
      if (!pair) continue;
      const all = stylesOf(pair);
      if (!cause.properties.every((change) => SIDES.every((side) => all[side]['']?.[change.name] === change[side])))
        break;
      cause.inheritedFrom = node;
    }
  }
  return { causes: [...causes.values()], doubtful };
}
