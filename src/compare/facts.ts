// Compares what looks the same but acts otherwise: the title, link targets and form actions.
import { area } from '../model/geometry.ts';
import { percentDecoded } from '../model/percent-decoded.ts';
import { type Both, both, otherSide, SIDES, type Side } from '../model/sides.ts';
import type { FactName } from '../model/snapshot.ts';
import type { Matching, NodePair } from './layout/matching.ts';
import { fold } from './text/fold.ts';

export interface FactChange {
  name: FactName;
  nodes: NodePair;
  values: Both<string>;
}

export const NO_FACT = '(none)';
export const THIS_PAGE = '(this page)';

function ownOriginPattern(ownUrls: string[]): RegExp {
  const hosts = [...new Set(ownUrls.map((url) => new URL(url).host))]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  const anyHost = hosts.map((host) => host.replace(/\W/g, '\\$&').replace('\\:', '(?::|%3A)')).join('|');
  return new RegExp(`(?:https?(?:://|%3A%2F%2F)|(?<![\\w.-]))(?:${anyHost})(?![\\w-]|\\.\\w|:\\d)`, 'gi');
}

/** A page has hundreds of links, and each is given the same list. */
const patterns = new WeakMap<string[], RegExp>();

/** Takes out what differs between any two deployments: the sites' own hosts. */
export function plainFact(name: FactName, value: string, page: string, ownUrls: string[]): string {
  const ownOrigin = patterns.get(ownUrls) ?? ownOriginPattern(ownUrls);
  patterns.set(ownUrls, ownOrigin);
  if (name === 'title') return fold(value).text.replace(ownOrigin, '{host}');
  // A link to the page itself follows the page when that is redirected, which is told once.
  const relative =
    value.replace(new RegExp(`${page.replace(/#.*/, '').replace(/\W/g, '\\$&')}(?=#|$)`), '') || THIS_PAGE;
  return percentDecoded(relative.replace(ownOrigin, '')).trim();
}

/**
 * The other side's elements that have this fact for the same content, or the content itself where none has.
 * So a link may move to a wrapper, but cannot turn into a `<span>`.
 */
function counterpartsOf(matching: Matching, side: Side, node: number, name: FactName, twins: Map<number, number>) {
  const [tree, other] = [matching.trees[side], matching.trees[otherSide(side)]];
  const partner = matching.partnerOf(side, node);
  const has = (each: number) => other.at(each).facts?.[name] !== undefined;
  const leaves =
    name === 'link' || name === 'form' ? tree.subtree(node).filter((each) => tree.end(each) === each + 1) : [];
  const shown = leaves.flatMap((leaf) =>
    tree.at(leaf).hidden ? [] : (twins.get(leaf) ?? (tree.isText(leaf) ? [] : matching.partnerOf(side, leaf)) ?? []),
  );
  const holders = shown.map((each) => other.lineage(each).find(has) ?? other.element(each));
  const without = holders.filter((each) => !has(each)).slice(0, 1);
  if (partner !== undefined && has(partner)) return [partner, ...without];
  if (partner !== undefined && (without.length || !holders.length)) return [partner];
  return [...new Set(holders.filter(has)), ...without];
}

/** `ownUrls` are the addresses at which the two sides were asked for. */
export function compareFacts(matching: Matching, ownUrls: string[]): FactChange[] {
  const { trees } = matching;
  const pages = both((side) => trees[side].snapshot.url);
  const hosts = [...ownUrls, pages.production, pages.test];
  const changes = new Map<string, FactChange>();

  function compare(name: FactName, nodes: NodePair, raw = both((side) => trees[side].at(nodes[side]).facts?.[name])) {
    if (raw.production === raw.test || SIDES.some((side) => trees[side].at(nodes[side]).hidden)) return;
    const plain = (page: Both<string>) => both((side) => plainFact(name, raw[side] ?? NO_FACT, page[side], hosts));
    const values = plain(pages);
    if (values.production === values.test) return;
    const spelledOut = plain(both(() => '\0'));
    if (spelledOut.production !== spelledOut.test)
      changes.set(`${name} ${nodes.production} ${nodes.test}`, { name, nodes, values: spelledOut });
  }

  // Words that replace each other may be anything.
  const alike = matching.anchors.filter((anchor) => {
    const { production = '', test = '' } = both((side) => trees[side].at(anchor[side]).text);
    return production.includes(test) || test.includes(production);
  });
  for (const side of SIDES) {
    const [tree, other] = [trees[side], otherSide(side)];
    const twins = new Map(alike.map((anchor) => [anchor[side], anchor[other]]));
    for (const [node, { facts, box }] of tree.nodes.entries()) {
      for (const [name, value] of Object.entries(facts ?? {}) as [FactName, string][]) {
        const counterparts = counterpartsOf(matching, side, node, name, twins);
        for (const each of counterparts) compare(name, { [side]: node, [other]: each } as NodePair);
        // A link that is stretched over a card has no text or paint of its own to be missed by.
        const isBare = tree.end(node) === node + 1 && area(box) > 0 && !tree.at(node).painted;
        if (counterparts.length || !isBare) continue;
        const around = tree.lineage(node).flatMap((each) => matching.partnerOf(side, each) ?? [])[0] ?? 0;
        compare(name, { [side]: node, [other]: around } as NodePair, { [side]: value } as Both<string>);
      }
    }
  }
  return [...changes.values()].sort((a, b) => a.nodes.test - b.nodes.test);
}
