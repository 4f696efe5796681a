// Finds the instants that the two sides tell as different relative times, and the edits that give test production's words.
import type { Edit } from '../../model/edit.ts';
import { groupBy } from '../../model/group-by.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import type { Instant, NodeKey, PageNode } from '../../model/snapshot.ts';
import type { Span } from '../text/tokens.ts';
import type { Tree } from '../tree.ts';
import { differByDrift } from './drift.ts';
import { type Phrase, phrasesIn } from './phrases.ts';

/** An element further up, or with more to say, holds its instant for another purpose. */
const MOST_LEVELS = 3;
const MOST_TEXT = 200;

export interface RelativeTime {
  /** The test side's element that holds the instant. */
  key: NodeKey;
  words: Both<string>;
  edits: Edit[];
}

interface Run extends Span {
  node: PageNode;
}

/** An element with an instant, and the text to which no other instant is closer. */
interface Holder {
  node: PageNode;
  instant: Instant;
  text: string;
  runs: Run[];
}

function holdersIn(tree: Tree): Holder[] {
  const holders = new Map<number, Holder>();
  for (const [index, node] of tree.nodes.entries()) {
    if (node.instant) holders.set(index, { node, instant: node.instant, text: '', runs: [] });
    if (!holders.size || !node.text || node.source === 'field') continue;
    const closest = tree.lineage(node.parent).find((each, level) => level < MOST_LEVELS && holders.has(each));
    const holder = holders.get(closest ?? -1);
    if (!holder) continue;
    if (holder.text && node.gap) holder.text += ' ';
    holder.runs.push({ node, start: holder.text.length, end: holder.text.length + node.text.length });
    holder.text += node.text;
  }
  return [...holders.values()].filter(({ text }) => text && text.length <= MOST_TEXT);
}

/** The part of the phrase that each run has. */
function partsOf({ text, runs }: Holder, phrase: Phrase) {
  const count = (start: number, end: number) => text.slice(start, end).replace(/\s/g, '').length;
  return runs.flatMap(({ node, ...run }) => {
    const [start, end] = [Math.max(run.start, phrase.start), Math.min(run.end, phrase.end)];
    return start < end
      ? { node, from: count(run.start, start), to: count(run.start, end), text: text.slice(start, end) }
      : [];
  });
}

function editsFor(holders: Both<Holder>, phrases: Both<Phrase>): Edit[] | undefined {
  const { production, test } = both((side) => partsOf(holders[side], phrases[side]));
  const areAlike = production.length === test.length;
  // Words that went into another element would lose the style that is to be compared.
  if (!areAlike && test.some(({ node }) => node.parent !== test[0]?.node.parent)) return undefined;
  const texts = areAlike ? production.map(({ text }) => text) : [phrases.production.text];
  return test.map(({ node, from, to }, i) => ({ kind: 'text', node: node.key, from, to, text: texts[i] ?? '' }));
}

function compareHolders(holders: Both<Holder>): RelativeTime | undefined {
  if (holders.production.text === holders.test.text) return undefined;
  const found = both((side) => phrasesIn(holders[side].text));
  const [production, test] = [found.production[0], found.test[0]];
  // Of two, either may be the instant's.
  if (!production || !test || SIDES.some((side) => found[side].length > 1)) return undefined;
  const { node, instant, text } = holders.test;
  const phrases = { production, test };
  const edits =
    differByDrift(phrases, instant, node.tag !== 'time' && text !== test.text) && editsFor(holders, phrases);
  return edits ? { key: node.key, words: both((side) => phrases[side].text), edits } : undefined;
}

/** Elements are paired by their instant, since a text diff pairs a column of like times with the wrong neighbours. */
export function relativeTimes(trees: Both<Tree>): RelativeTime[] {
  const byInstant = both((side) => groupBy(holdersIn(trees[side]), ({ instant }) => instant.at));
  return [...byInstant.test].flatMap(([at, own]) => {
    const others = byInstant.production.get(at);
    if (others?.length !== own.length) return [];
    return own.flatMap((test, i) => compareHolders({ production: others[i] as Holder, test }) ?? []);
  });
}
