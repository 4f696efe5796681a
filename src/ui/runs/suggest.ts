// Fills in the form for a page that the bookmarklet brings.
import { type Both, both, SIDES } from '../../model/sides.ts';
import type { Order } from '../order.ts';
import type { Entry } from '../store/shelf.ts';
import type { RunRecord } from '../store/store.ts';

const siteOf = (url: string) => (URL.canParse(url) ? new URL(url).origin : undefined);

/** Where the two sites begin: a pair of pages without the end of the path that they share. */
function rootsOf(pair: Both<string>): Both<string> {
  const urls = both((side) => new URL(pair[side]));
  const steps = both((side) => urls[side].pathname.replace(/\/$/, '').split('/'));
  while (steps.production.length > 1 && steps.test.length > 1 && steps.production.at(-1) === steps.test.at(-1)) {
    for (const side of SIDES) steps[side].pop();
  }
  return both((side) => urls[side].origin + steps[side].join('/'));
}

/** The root that the address is under, and what follows it. One root may lie inside the other. */
function placeOf(address: string, roots: Both<string>) {
  if (!URL.canParse(address)) return undefined;
  const { origin, pathname, search, hash } = new URL(address);
  const whole = origin + pathname + search + hash;
  return SIDES.map((side) => ({ side, rest: whole.slice(roots[side].length) }))
    .filter(({ side, rest }) => whole.startsWith(roots[side]) && /^(?:$|[/?#])/.test(rest))
    .sort((a, b) => a.rest.length - b.rest.length)[0];
}

function orderUnder(roots: Both<string>, rest: string, order: Order): Order {
  const urls = roots.production + rest;
  // Where the list itself paired the sites, the field for the test site does not lead to the same one.
  const isPaired = order.urls.split(/[\s,;"]+/).some((cell) => placeOf(cell, roots)?.side === 'test');
  if (!isPaired) return { ...order, urls };
  const isWholeSite = roots.production === siteOf(roots.production);
  return isWholeSite ? { ...order, urls, test: roots.test } : { ...order, urls: `${urls} ${roots.test}${rest}` };
}

/**
 * Takes the options of the last run on the same site, whichever side of it one is looking at.
 * Another site's run lends nothing: its test site may hold a password. `configured` is the config's pair of home pages.
 */
export function orderForPage(
  address: string,
  runs: Entry<RunRecord>[],
  blank: Order,
  configured?: Both<string>,
): { order: Order; from?: string } {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return { order: blank };
  const url = new URL(address);
  const known = [
    ...runs.flatMap(({ id, record }) => (record ? { pair: record.first, order: record.order, from: id } : [])),
    ...(configured ? [{ pair: configured, order: blank, from: undefined }] : []),
  ].filter(({ pair }) => SIDES.every((side) => siteOf(pair[side])));
  for (const { pair, order, from } of known) {
    const roots = rootsOf(pair);
    // A page that was paired with another path says nothing of the paths around it.
    const candidates =
      roots.production === siteOf(roots.production) ? [roots] : [roots, both((side) => new URL(pair[side]).origin)];
    for (const each of candidates) {
      const place = placeOf(address, each);
      if (place) return { order: orderUnder(each, place.rest, order), from };
    }
  }
  url.hostname = url.hostname.replace(/(\..+)\.test$/, '$1');
  return { order: { ...blank, urls: url.href } };
}
