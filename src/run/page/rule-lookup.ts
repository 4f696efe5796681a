// Asks the browser which declarations are behind the differences of style, as seldom as it can.

import type { Capture } from '../../capture/capture.ts';
import type { Analysis } from '../../compare/analysis.ts';
import { blame } from '../../compare/explain/blame.ts';
import type { PropertyChange, StyleCause } from '../../compare/explain/cause.ts';
import { type Blamed, leadingSide, styleKey } from '../../findings/of-style.ts';
import { groupBy } from '../../model/group-by.ts';
import { type Both, both } from '../../model/sides.ts';
import { groupOf } from '../../model/styles.ts';
import { onBothSides } from './load-pair.ts';
import { Memo } from './memo.ts';

/** Each look-up takes the browser some milliseconds, and one rule can reach thousands of elements. */
const MAX_LOOKUPS = 150;
/** A difference that this many kinds of element in a row owed to known findings is not looked up again. */
const PATIENCE = 3;

/** The elements that one declaration is behind. */
export interface Suspicion {
  causes: StyleCause[];
  blames: Blamed[];
}

/** By the stylesheets and the kind of element, as pages of one site share both. Nothing where the browser cannot tell. */
const knownBlames = new Memo<Blamed[] | undefined>(2000);

const changeKey = ({ name, production, test }: PropertyChange) => `${name} ${production} ${test}`;

function kindOf({ trees: { test: tree } }: Analysis, node: number, { pseudo, properties }: StyleCause): string {
  const lineage = tree.lineage(node).slice(0, 3);
  return JSON.stringify([lineage.map((each) => [tree.at(each).tag, tree.at(each).classes]), pseudo, properties]);
}

/** Elements of one kind that differ alike share a look-up. Kinds that bring a new difference come first. */
function inLookupOrder(analysis: Analysis, causes: StyleCause[]): StyleCause[][] {
  const kinds = groupBy(causes, (cause) => kindOf(analysis, cause.inheritedFrom ?? cause.nodes.test, cause));
  const times = new Map<string, number>();
  const familiarity = (key: string) => times.set(key, (times.get(key) ?? 0) + 1).get(key) ?? 0;
  return [...kinds.values()]
    .map((kind) => ({
      kind,
      rank: Math.min(...(kind[0]?.properties ?? []).map((change) => familiarity(changeKey(change)))),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ kind }) => kind);
}

/** Leaves out the layout properties that, put back to production's value, move nothing. They only stand near a change. */
async function withoutIdle(test: Capture, { trees, causes }: Analysis, { nodes, pseudo, properties }: StyleCause) {
  const holdsMore = trees.test.children(nodes.test).some((child) => !trees.test.at(child).source);
  const isAlone = causes.length === 1 && properties.length === 1;
  const isLayout = ({ name }: PropertyChange) => /^(layout|vertical|horizontal)$/.test(groupOf(name) ?? '');
  const doubtful = pseudo || isAlone || !holdsMore ? [] : properties.filter(isLayout);
  if (!doubtful.length) return properties;
  const moves = await test.movesAnything(
    nodes.test,
    doubtful.map(({ name, production }) => [name, production]),
  );
  return properties.filter((change) => moves[doubtful.indexOf(change)] !== false);
}

async function ask(pair: Both<Capture>, { nodes, pseudo, properties }: StyleCause): Promise<Blamed[] | undefined> {
  const { production, test } = await onBothSides((side) => pair[side].rulesFor({ node: nodes[side], pseudo }));
  if (!production || !test) return undefined;
  const blames: Blamed[] = [];
  for (const change of properties) {
    const found = blame({ production, test }, change.name);
    const winner = found?.winners[leadingSide(found)];
    if (found && winner)
      blames.push({
        blame: found,
        change,
        source: await pair[leadingSide(found)].sourceOf(winner.rule, winner.declaration),
      });
  }
  return blames;
}

async function blamesFor(pair: Both<Capture>, analysis: Analysis, cause: StyleCause): Promise<Blamed[] | undefined> {
  const fingerprints = await onBothSides((side) => pair[side].fingerprint());
  const sheets = both((side) => fingerprints[side]?.sheets.map(({ url }) => url) ?? []);
  if (!sheets.production.length || !sheets.test.length) return ask(pair, cause);
  const digests = both((side) => fingerprints[side]?.sheets.map(({ digest }) => digest));
  const key = JSON.stringify([sheets, digests, kindOf(analysis, cause.nodes.test, cause)]);
  // What a <style> element or an attribute says holds for its own page only.
  const isInFile = ({ source }: Blamed) => !!source && /\.(s?css|sass|less)$/.test(source.file);
  return knownBlames.get(
    key,
    () => ask(pair, cause),
    (blames) => !!blames?.length && blames.every(isInFile),
  );
}

export async function lookUpRules(pair: Both<Capture>, analysis: Analysis, causes: StyleCause[], skipIdle: boolean) {
  const suspicions = new Map<string, Suspicion>();
  const unblamed: StyleCause[] = [];
  const fruitless = new Map<string, number>();
  let lookups = 0;
  for (const kind of inLookupOrder(analysis, causes)) {
    const [first] = kind as [StyleCause];
    const keys = first.properties.map(changeKey);
    if (keys.every((key) => (fruitless.get(key) ?? 0) >= PATIENCE)) continue;
    if (lookups++ >= MAX_LOOKUPS) break;
    const properties = skipIdle ? await withoutIdle(pair.test, analysis, first) : first.properties;
    if (!properties.length) continue;
    const known = suspicions.size;
    const blames = await blamesFor(pair, analysis, { ...first, properties });
    for (const each of blames ?? []) {
      const key = styleKey(each.blame, each.change);
      const suspicion = suspicions.get(key) ?? { causes: [], blames: [] };
      suspicions.set(key, suspicion);
      if (!suspicion.causes.includes(first)) suspicion.causes.push(...kind);
      if (suspicion.causes[0] === first || each.blame.wholeRule) suspicion.blames.push(each);
    }
    if (!blames?.length) unblamed.push(...kind);
    for (const key of keys) fruitless.set(key, suspicions.size === known ? (fruitless.get(key) ?? 0) + 1 : 0);
  }
  return { suspicions, unblamed };
}
