// The proxy that the environment names, and the hosts that are reached without it. The browser and Node share both.
import { BlockList, isIP } from 'node:net';
import { say } from '../messages/message.ts';
import { isLocalHost } from '../model/hosts.ts';
import { InputError } from '../model/input-error.ts';
import { splitUserInfo } from './access/url-secrets.ts';
import type { Environment } from './environment.ts';

export const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy'].flatMap((name) => [
  name,
  name.toUpperCase(),
]);

export interface ProxyServer {
  /** With its credentials. */
  url: URL;
  /** `user:password`, decoded. */
  basic?: string;
}

/** The lower-case spelling wins, as in curl. */
const nameSet = (env: Environment, ...names: string[]) =>
  names.flatMap((name) => [name, name.toUpperCase()]).find((name) => env[name]?.trim());

function serverFor(scheme: 'http' | 'https', env: Environment): ProxyServer | undefined {
  const name = nameSet(env, `${scheme}_proxy`, 'all_proxy');
  if (!name) return undefined;
  const written = env[name]?.trim() ?? '';
  const address = /^\w+:\/\//.test(written) ? written : `http://${written}`;
  if (!/^https?:/i.test(address)) return undefined;
  // A `/`, `?` or `#` in the password would make a host of the user's name.
  if (!URL.canParse(address) || /\/\/[^/?#]*[/?#].*@/.test(address))
    throw new InputError(say('proxy.not-a-url', { name }));
  return { url: new URL(address), basic: splitUserInfo(address).basic };
}

/** By the scheme of the request. One that does not speak HTTP is left out. */
export const proxiesIn = (env: Environment) => ({ http: serverFor('http', env), https: serverFor('https', env) });

/** An entry of NO_PROXY: `*`, a name with its subdomains, an address, or a range with a prefix of `bits`. */
export interface Exemption {
  /** IPv6 without brackets. */
  host: string;
  port?: number;
  bits?: number;
}

export function exemptionsIn(env: Environment): Exemption[] {
  const entries = (env[nameSet(env, 'no_proxy') ?? ''] ?? '').toLowerCase().split(/[\s,]+/);
  return entries.flatMap((entry): Exemption[] => {
    if (entry === '*' || isIP(entry)) return [{ host: entry }];
    const [, network = '', bits] = /^\[?(.+?)\]?\/(\d+)$/.exec(entry) ?? [];
    if (isIP(network))
      return Number(bits) > (isIP(network) === 4 ? 32 : 128) ? [] : [{ host: network, bits: Number(bits) }];
    const [, ipv6, name, port] = /^(?:\[([\da-f:.]+)\]|\*?\.?([\w-][\w.-]*))(?::(\d+))?$/.exec(entry) ?? [];
    const host = ipv6 ?? name;
    return host ? [{ host, port: Number(port) || undefined }] : [];
  });
}

function exempts({ host, port, bits }: Exemption, url: URL): boolean {
  if (port && port !== (Number(url.port) || (url.protocol === 'https:' ? 443 : 80))) return false;
  const asked = url.hostname.replace(/^\[|\]$/g, '');
  if (!isIP(host)) return host === '*' || asked === host || asked.endsWith(`.${host}`);
  const family = isIP(host) === 4 ? 'ipv4' : 'ipv6';
  const range = new BlockList();
  range.addSubnet(host, bits ?? (family === 'ipv4' ? 32 : 128), family);
  return range.check(asked, family);
}

/** Nothing for a host of this machine, a `.test` name, or one in NO_PROXY. */
export function proxyFor(url: URL, env: Environment): ProxyServer | undefined {
  if (isLocalHost(url.hostname) || exemptionsIn(env).some((each) => exempts(each, url))) return undefined;
  return proxiesIn(env)[url.protocol === 'https:' ? 'https' : 'http'];
}
