// Compares what looks the same but acts otherwise: the title, link targets and form actions.
import { percentDecoded } from '../model/percent-decoded.ts';
import { type Both, both } from '../model/sides.ts';
import type { FactName } from '../model/snapshot.ts';
import type { Matching, NodePair } from './layout/matching.ts';
import { fold } from './text/fold.ts';

export interface FactChange {
  name: FactName;
  nodes: NodePair;
  values: Both<string>;
}

const TOKEN_PARAMETER =
  /([?&;](?:[\w.-]*(?:token|csrf|nonce|session|sessid|signature)[\w.-]*|sid|sig|_ga|_gl|_|ts|cb|v|ver|rev|x-amz-[\w-]+|expires)=)[^&#;]*/gi;
/** Long, and with both digits and letters: a session, a signature or a build's hash. */
const TOKEN_VALUE =
  /(=)(?=[\w%-]*\d)(?=[\w%-]*[a-z])(?![^&#]*%(?:2F|[89A-F]\w))[\w%]{20,}(?=[&#]|$)|([.-])(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,}(?=\.\w+(?:[?#]|$))/gi;

/** Takes out what differs between any two deployments: the sites' own hosts, and tokens. */
export function plainFact(name: FactName, value: string, page: string, ownUrls: string[]): string {
  const hosts = [...new Set(ownUrls.map((url) => new URL(url).host))]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  const anyHost = hosts.map((host) => host.replace(/\W/g, '\\$&').replace('\\:', '(?::|%3A)')).join('|');
  const ownOrigin = new RegExp(`(?:https?(?:://|%3A%2F%2F)|(?<![\\w.-]))(?:${anyHost})(?![\\w-]|\\.\\w|:\\d)`, 'gi');
  if (name === 'title') return fold(value).text.replace(ownOrigin, '{host}');
  // A link to the page itself follows the page when that is redirected, which is told once.
  const relative =
    value.replace(new RegExp(`${page.replace(/#.*/, '').replace(/\W/g, '\\$&')}(?=#|$)`), '') || '(this page)';
  return percentDecoded(
    relative.replace(ownOrigin, '').replace(TOKEN_PARAMETER, '$1…').replace(TOKEN_VALUE, '$1$2…'),
  ).trim();
}

/** `ownUrls` are the addresses at which the two sides were asked for. */
export function compareFacts(matching: Matching, ownUrls: string[]): FactChange[] {
  const { trees } = matching;
  const pages = both((side) => trees[side].snapshot.url);
  const hosts = [...ownUrls, pages.production, pages.test];
  const changes: FactChange[] = [];
  const compared = new Set<string>();

  function compare(nodes: NodePair) {
    const own = both((side) => trees[side].at(nodes[side]));
    if (own.production.hidden || own.test.hidden || compared.has(`${nodes.production} ${nodes.test}`)) return;
    compared.add(`${nodes.production} ${nodes.test}`);
    for (const name of Object.keys({ ...own.production.facts, ...own.test.facts }) as FactName[]) {
      const raw = both((side) => own[side].facts?.[name]);
      // An element that became a button or a <div> may do the same job by script.
      if (
        raw.production === raw.test ||
        (own.production.tag !== own.test.tag && Object.values(raw).includes(undefined))
      )
        continue;
      const plain = (page: Both<string>) => both((side) => plainFact(name, raw[side] ?? '(none)', page[side], hosts));
      const [values, spelledOut] = [plain(pages), plain(both(() => '\0'))];
      if (values.production !== values.test && spelledOut.production !== spelledOut.test)
        changes.push({ name, nodes, values: spelledOut });
    }
  }

  for (const pair of matching.pairs)
    if (trees.production.at(pair.production).facts || trees.test.at(pair.test).facts) compare(pair);
  return changes;
}

/** Cuts a fact into the parts that can vary by themselves, keeping the separators. */
export const partsOf = (value: string) => value.split(/([\s/?&=#|]+)/);
