// Works out which test URL belongs to a production URL.

import { say } from '../../messages/message.ts';
import { basePathOf, isIpOrLocalhost, isUnder, onSite, parseAddress } from '../values/address.ts';
import { ValueError } from '../values/values.ts';

export const DEFAULT_TEST = '{host}.test';

export const isTemplate = (written: string) => /\{(?:host|path)\}/.test(written);

/** Returns an origin or a template once it is known to give URLs. */
export function checkTemplate(template: string): string {
  if (/[{}]/.test(template.replace(/\{(?:host|path)\}/g, ''))) {
    throw new ValueError(say('cell.placeholder', { names: ['{host}', '{path}'] }));
  }
  twinOf(new URL('https://example.com/'), template);
  return template;
}

/** `site` is the `production` option: when it and the template both have a path, the template's takes its place. */
export function twinOf(production: URL, template: string, site?: URL): URL {
  const host = production.hostname.replace(/\.$/, '');
  const authority = template.replace(/^[^/]*\/\//, '').split(/[/?]|\{path\}/)[0] ?? '';
  const usesHost = authority.includes('{host}');
  if (usesHost && !/^\{host\}(?::\d+)?$/.test(authority) && isIpOrLocalhost(host)) {
    throw new ValueError(say('cell.no-twin'));
  }

  const path = production.pathname + production.search + production.hash;
  const filled = template.replaceAll('{host}', host).replace(/\/?\{path\}/g, () => path);
  const twin = parseAddress(filled, production.protocol);
  if (usesHost && !/:\d+$/.test(authority)) twin.port = production.port;
  if (template.includes('{path}')) return twin;

  const base = site?.origin === production.origin && basePathOf(twin) ? basePathOf(site) : '';
  return onSite(twin, isUnder(production.pathname, base) ? path.slice(base.length).replace(/^(?!\/)/, '/') : path);
}
