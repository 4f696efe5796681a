import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import { ValueError } from './values.ts';

export interface ResolveRule {
  /** A lower-case ASCII host name in which `*` stands for anything. */
  pattern: string;
  /** An IP address (IPv6 without brackets) or a host name. */
  address: string;
  /** Absent to keep the URL's port. */
  port?: number;
}

const FORM = "Write HOST=ADDRESS or HOST=ADDRESS:PORT, such as '*.test=127.0.0.1:8080'.";

/** Reads `*.test=127.0.0.1:8080`. Throws a ValueError. */
export function parseResolveRule(written: string): ResolveRule {
  const [, host, destination] = /^([^=\s]+)\s*=\s*([^=\s]+)$/.exec(written.normalize('NFKC').trim()) ?? [];
  if (!host || !destination) throw new ValueError(`is not a resolve rule. ${FORM}`);

  const pattern = /[/:]/.test(host) ? '' : domainToASCII(host.replace(/^\./, '*.'));
  if (!/^[\w*.-]+$/.test(pattern)) {
    throw new ValueError(`needs a host name, with no scheme or port, before the "=". ${FORM}`);
  }
  if (isIP(destination)) return { pattern, address: destination };

  const [, ipv6 = '', name = '', port] = /^(?:\[(.+)\]|([\w.-]+))(?::(\d+))?$/.exec(destination) ?? [];
  const address = ipv6 || name.toLowerCase();
  const isHostName = /[a-z]/i.test(name);
  if (!isIP(address) && !isHostName) throw new ValueError(`needs an IP address or a host name after the "=". ${FORM}`);
  if (port === undefined) return { pattern, address };
  if (Number(port) < 1 || Number(port) > 65535) throw new ValueError('needs a port from 1 to 65535.');
  return { pattern, address, port: Number(port) };
}

/** Where the first matching rule sends a connection; undefined when no rule matches. */
export function resolveHost(
  rules: readonly ResolveRule[],
  hostname: string,
  port: number,
): { address: string; port: number } | undefined {
  const matches = ({ pattern }: ResolveRule) =>
    new RegExp(`^${pattern.replaceAll('.', '\\.').replace(/\*+/g, '.*')}$`, 'i').test(hostname);
  const rule = rules.find(matches);
  return rule && { address: rule.address, port: rule.port ?? port };
}
