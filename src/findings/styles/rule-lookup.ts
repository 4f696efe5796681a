// Asks the browser which declarations are behind the differences of style, and tests them, as seldom as it can.

import { groupBy } from '../../model/group-by.ts';
import { both, bothAsync } from '../../model/sides.ts';
import type { Scene } from '../scene.ts';
import { askRules } from './ask-rules.ts';
import type { PropertyChange, StyleCause } from './causes.ts';
import { contendersFor } from './contenders.ts';
import { type Blamed, leader, styleKey } from './style-key.ts';
import { matters } from './trial.ts';

/** Each look-up takes the browser some milliseconds, and one rule can reach thousands of elements. */
const MAX_LOOKUPS = 150;
/** A difference that this many kinds of element in a row owed to known findings is not looked up again. */
const PATIENCE = 3;
/** A declaration that changes nothing on this many kinds of element is a bystander. */
const IDLE_KINDS = 4;

/** The elements that one declaration is behind. */
export interface Suspicion {
  causes: StyleCause[];
  blames: Blamed[];
  /** Putting the old values back has changed something. */
  isTested: boolean;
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

async function contendersOf(
  { isOutlined, pair, comparison: { trees } }: Scene,
  { nodes, pseudo, properties }: StyleCause,
) {
  if (!isOutlined) return undefined;
  const names = properties.map(({ name }) => name);
  const { production, test } = await bothAsync(async (side) =>
    contendersFor(await pair[side].inspector.outline(), trees[side].at(nodes[side]).key, pseudo, names),
  );
  return production && test && [production, test, pseudo, properties];
}

/**
 * Pages of one site share their stylesheets, so what is learnt is kept by those. It holds for elements of the same
 * kind, and for any others for which the same declarations contend.
 */
function remembered<T>(
  scene: Scene,
  cause: StyleCause,
  question: string,
  find: () => Promise<T>,
  isWorthKeeping: (answer: T) => boolean,
) {
  const sheets = both((side) =>
    scene.pair[side].summary.stylesheets.map(({ url, digest }) => `${url} ${digest}`).sort(),
  );
  if (!sheets.production.length || !sheets.test.length) return find();
  const keptBy = (likeness: unknown, lookUp: () => Promise<T>) =>
    likeness ? scene.memo.get(JSON.stringify([question, sheets, likeness]), lookUp, isWorthKeeping) : lookUp();
  return keptBy(kindOf(scene, cause.nodes.test, cause), async () => keptBy(await contendersOf(scene, cause), find));
}

/** What a <style> element or an attribute says holds for its own page only. */
const isInFile = ({ source }: Blamed) => !!source && /\.(s?css|sass|less)$/.test(source.file);

const blamesFor = (scene: Scene, cause: StyleCause) =>
  remembered(
    scene,
    cause,
    'rules',
    () => askRules(scene, cause),
    (blames) => !!blames?.length && blames.every(isInFile),
  );

/** The declaration's own property, where another one merely follows it. A variable is tried by what it reaches. */
function changeToTry({ styles }: StyleCause, { blame: { property }, change }: Blamed): PropertyChange {
  const isOwn = property === change.name || property.startsWith('--');
  return isOwn ? change : { name: property, ...both((side) => styles[side][property] ?? '') };
}

/** The axes of `overflow` are tried as one, since either turns the other's `visible` into `auto`. */
const declarationKey = ({ blame: found, change }: Blamed) =>
  `${styleKey(found, change)} ${leader(found).declaration.property.replace(/^overflow-[xy]$/, 'overflow')}`;

/** Tries each declaration on one kind of element after another, until it changes something. */
class Trials {
  private readonly proven = new Set<string>();
  private readonly idleOn = new Map<string, number>();

  constructor(private readonly scene: Scene) {}

  async matters(key: string, cause: StyleCause, blames: Blamed[]): Promise<boolean | undefined> {
    if (this.proven.has(key)) return true;
    const idleOn = this.idleOn.get(key) ?? 0;
    if (idleOn >= IDLE_KINDS) return false;
    const changes = [
      ...new Map(blames.map((each) => changeToTry(cause, each)).map((change) => [change.name, change])).values(),
    ];
    const answer = await remembered(this.scene, cause, key, () => matters(this.scene, cause, changes), Boolean);
    if (answer) this.proven.add(key);
    if (answer === false) this.idleOn.set(key, idleOn + 1);
    return answer;
  }
}

/** `bystanders` are the declarations that changed nothing when they were put back one at a time. */
export async function lookUpRules(scene: Scene, causes: StyleCause[]) {
  const suspicions = new Map<string, Suspicion>();
  const bystanders = new Map<string, Suspicion>();
  const unblamed: StyleCause[] = [];
  const fruitless = new Map<string, number>();
  const trials = new Trials(scene);
  let lookups = 0;
  for (const kind of inLookupOrder(scene, causes)) {
    const [first] = kind as [StyleCause];
    const keys = first.properties.map(changeKey);
    if (keys.every((key) => (fruitless.get(key) ?? 0) >= PATIENCE)) continue;
    if (lookups++ >= MAX_LOOKUPS) break;
    const known = suspicions.size;
    const blames = (await blamesFor(scene, first)) ?? [];
    for (const [declaration, own] of groupBy(blames, declarationKey)) {
      const answer = await trials.matters(declaration, first, own);
      const [{ blame: found, change }] = own as [Blamed];
      const [among, key] = [answer === false ? bystanders : suspicions, styleKey(found, change)];
      const suspicion = among.get(key) ?? { causes: [], blames: [], isTested: false };
      among.set(key, suspicion);
      suspicion.isTested ||= !!answer;
      if (!suspicion.causes.includes(first)) suspicion.causes.push(...kind);
      if (suspicion.causes[0] === first || found.wholeRule || found.property.startsWith('--'))
        suspicion.blames.push(...own);
    }
    if (!blames.length) unblamed.push(...kind);
    for (const key of keys) fruitless.set(key, suspicions.size === known ? (fruitless.get(key) ?? 0) + 1 : 0);
  }
  return { suspicions, bystanders, unblamed };
}
