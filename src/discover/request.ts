// One GET from Node that reaches a host as the browser will.
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { checkServerIdentity } from 'node:tls';
import manifest from '../../package.json' with { type: 'json' };
import { proxyAgentFor } from '../config/proxy-agent.ts';
import type { Settings } from '../config/schema.ts';
import { resolveHost } from '../config/values/resolve.ts';
import { type Message, say } from '../messages/message.ts';
import { isLocalHost } from '../model/hosts.ts';

export type Network = Pick<Settings, 'resolve' | 'ignore-https-errors'>;

const USER_AGENT = `Mozilla/5.0 (compatible) pageparity/${manifest.version}`;
const PROXY_DOWN = 'ERR_PROXY_CONNECTION_FAILED';
const PROXY_LOGIN = 'ERR_PROXY_AUTH_REQUESTED';

/** Without the password and the query, which may hold a token. */
export const shownUrl = (url: URL) => url.origin + url.pathname;

/** Follows no redirect. The caller destroys the response. */
export async function get(
  url: URL,
  headers: Record<string, string> | undefined,
  network: Network,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const secure = url.protocol === 'https:';
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const port = Number(url.port) || (secure ? 443 : 80);
  // A browser sends every name under localhost to loopback; the system's resolver may not.
  const unmapped = { address: host.endsWith('.localhost') ? 'localhost' : host, port };
  const resolved = resolveHost(network.resolve, host, port);
  const destination = resolved ?? unmapped;
  const proxy = resolved ? undefined : proxyAgentFor(url, process.env, signal);
  const request = (secure ? https : http).get(url, {
    hostname: destination.address,
    port: destination.port,
    servername: isIP(host) ? '' : host,
    headers: { host: url.host, 'user-agent': USER_AGENT, ...headers },
    rejectUnauthorized: !network['ignore-https-errors'] && !isLocalHost(url.hostname),
    // In a tunnel to an IP address, Node would check the proxy's name.
    checkServerIdentity: (_, certificate) => checkServerIdentity(host, certificate),
    agent: proxy ?? false,
    signal,
  });
  // A failure after the headers reaches us through the response.
  request.on('error', () => {});
  const [response] = await once(request, 'response').catch((error) => {
    const isProxyDown = proxy && /^(?:connect|getaddrinfo)$/.test(error.syscall);
    throw isProxyDown ? Object.assign(error, { code: PROXY_DOWN }) : error;
  });
  if (proxy && response.statusCode === 407) {
    response.destroy();
    throw Object.assign(new Error('The proxy wants a login'), { code: PROXY_LOGIN });
  }
  return response;
}

/** Continues a sentence that starts with the URL. */
export function explain({ code }: NodeJS.ErrnoException): Message {
  if (!code) return say('unread.unknown');
  if (code === PROXY_DOWN) return say('unread.proxy');
  if (code === PROXY_LOGIN) return say('unread.proxy-login');
  if (code === 'ECONNREFUSED') return say('unread.refused');
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return say('unread.host');
  return /CERT|SIGNATURE/.test(code) ? say('unread.certificate') : say('unread.code', { code });
}
