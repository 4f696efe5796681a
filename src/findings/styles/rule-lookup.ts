// Asks the browser which declarations are behind the differences of style, as seldom as it can.

import { groupBy } from '../../model/group-by.ts';
import { both, bothAsync } from '../../model/sides.ts';
import { groupOf } from '../../model/styles.ts';
import type { Scene } from '../scene.ts';
import { blame } from './blame.ts';
import type { PropertyChange, StyleCause } from './causes.ts';
import { type Blamed, leadingSide, styleKey } from './wording.ts';

/** Each look-up takes the browser some milliseconds, and one rule can reach thousands of elements. */
const MAX_LOOKUPS = 150;
/** A difference that this many kinds of element in a row owed to known findings is not looked up again. */
const PATIENCE = 3;

/** The elements that one declaration is behind. */
export interface Suspicion {
  causes: StyleCause[];
  blames: Blamed[];
}

const changeKey = ({ name, production, test }: PropertyChange) => `${name} ${production} ${test}`;

function kindOf({ comparison }: Scene, node: number, { pseudo, properties }: StyleCause): string {
  const tree = comparison.trees.test;
  const lineage = tree.lineage(node).slice(0, 3);
  return JSON.stringify([lineage.map((each) => [tree.at(each).tag, tree.at(each).classes]), pseudo, properties]);
}

/** Elements of one kind that differ alike share a look-up. Kinds that bring a new difference come first. */
function inLookupOrder(scene: Scene, causes: StyleCause[]): StyleCause[][] {
  const kinds = groupBy(causes, (cause) => kindOf(scene, cause.inheritedFrom ?? cause.nodes.test, cause));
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
async function withoutIdle({ pair, comparison: { trees }, causes }: Scene, { nodes, pseudo, properties }: StyleCause) {
  const holdsMore = trees.test.children(nodes.test).some((child) => !trees.test.at(child).source);
  const isAlone = causes.length === 1 && properties.length === 1;
  const isLayout = ({ name }: PropertyChange) => /^(layout|vertical|horizontal)$/.test(groupOf(name) ?? '');
  const doubtful = pseudo || isAlone || !holdsMore ? [] : properties.filter(isLayout);
  if (!doubtful.length) return properties;
  const moves = await pair.test.inspector.movesAnything(
    trees.test.at(nodes.test).key,
    doubtful.map(({ name, production }) => [name, production]),
  );
  return properties.filter((change) => moves[doubtful.indexOf(change)] !== false);
}

async function ask(
  { pair, comparison: { trees } }: Scene,
  { nodes, pseudo, properties }: StyleCause,
): Promise<Blamed[] | undefined> {
  const { production, test } = await bothAsync((side) =>
    pair[side].inspector.rulesOf(trees[side].at(nodes[side]).key, pseudo),
  );
  if (!production || !test) return undefined;
  const blames: Blamed[] = [];
  for (const change of properties) {
    const found = blame({ production, test }, change.name);
    const winner = found?.winners[leadingSide(found)];
    if (!found || !winner) continue;
    const { sheet } = winner.rule;
    const source = sheet ? await pair[leadingSide(found)].inspector.sourceOf(sheet, winner.declaration) : undefined;
    blames.push({ blame: found, change, source });
  }
  return blames;
}

/** Remembered by the stylesheets and the kind of element, as pages of one site share both. */
function blamesFor(scene: Scene, cause: StyleCause): Promise<Blamed[] | undefined> {
  const sheets = both((side) =>
    scene.pair[side].summary.stylesheets.map(({ url, digest }) => `${url} ${digest}`).sort(),
  );
  if (!sheets.production.length || !sheets.test.length) return ask(scene, cause);
  const key = JSON.stringify([sheets, kindOf(scene, cause.nodes.test, cause)]);
  // What a <style> element or an attribute says holds for its own page only.
  const isInFile = ({ source }: Blamed) => !!source && /\.(s?css|sass|less)$/.test(source.file);
  return scene.memo.get(
    key,
    () => ask(scene, cause),
    (blames) => !!blames?.length && blames.every(isInFile),
  );
}

export async function lookUpRules(scene: Scene, causes: StyleCause[], skipIdle: boolean) {
  const suspicions = new Map<string, Suspicion>();
  const unblamed: StyleCause[] = [];
  const fruitless = new Map<string, number>();
  let lookups = 0;
  for (const kind of inLookupOrder(scene, causes)) {
    const [first] = kind as [StyleCause];
    const keys = first.properties.map(changeKey);
    if (keys.every((key) => (fruitless.get(key) ?? 0) >= PATIENCE)) continue;
    if (lookups++ >= MAX_LOOKUPS) break;
    const properties = skipIdle ? await withoutIdle(scene, first) : first.properties;
    if (!properties.length) continue;
    const known = suspicions.size;
    const blames = await blamesFor(scene, { ...first, properties });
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
