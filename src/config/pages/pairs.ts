// Turns the cells of one row into a production URL and its test URL.

import { type Message, say } from '../../messages/message.ts';
import type { Both } from '../../model/sides.ts';
import type { Settings } from '../schema.ts';
import { isPath, narrow, onSite, parseAddress, quote, startsWithHost } from '../values/address.ts';
import { ValueError } from '../values/values.ts';
import { checkTemplate, isTemplate, twinOf } from './twin.ts';

type Sites = Pick<Settings, 'production' | 'test'>;

/** Throws a ValueError that quotes the cell at fault, or `shown` in its place. */
export function pairOf(cells: string[], sites: Sites, shown?: string): Both<string> {
  const [first = '', second, extra] = cells;
  const refusal = (cell: string, problem: Message) =>
    new ValueError(say('about', { subject: quote(shown ?? cell), problem }));
  const about = <T>(cell: string, read: () => T): T => {
    try {
      return read();
    } catch (error) {
      throw error instanceof ValueError ? refusal(cell, error.data) : error;
    }
  };
  if (!first) throw new ValueError(say('list.no-production'));

  const site = sites.production ? new URL(sites.production) : undefined;
  const production = about(first, () => productionUrl(first, site));
  const test = second
    ? about(second, () => givenTestUrl(second, production, sites.test, site))
    : about(first, () => derivedTestUrl(production, sites.test, site));
  if (extra) throw refusal(extra, say('cell.extra'));
  return { production: production.href, test: test.href };
}

function productionUrl(written: string, site?: URL): URL {
  if (site && /^[^/:]+(?:\/(?!\/)|$)/.test(written) && !startsWithHost(narrow(written))) {
    throw new ValueError(say('cell.neither'));
  }
  if (!isPath(written)) return parseAddress(written);
  if (!site) throw new ValueError(say('cell.path'));
  return onSite(site, narrow(written));
}

function derivedTestUrl(production: URL, template: string, site?: URL): URL {
  const twin = twinOf(production, template, site);
  if (twin.href !== production.href) return twin;
  throw new ValueError(say('cell.itself'));
}

function givenTestUrl(written: string, production: URL, template: string, site?: URL): URL {
  if (isPath(written)) return twinOf(onSite(site ?? new URL(production.origin), narrow(written)), template, site);
  if (isTemplate(written)) return twinOf(production, checkTemplate(written), site);
  if (!/[/:]/.test(narrow(written)) && !startsWithHost(narrow(written))) {
    throw new ValueError(say('cell.not-test'));
  }
  const url = parseAddress(written, production.protocol);
  const isBareOrigin = !/[/?#]/.test(narrow(written).replace(/^[^/]*\/\//, ''));
  return isBareOrigin ? twinOf(production, written, site) : url;
}
