// The proxy that the environment names for a request from Node.
import type { Agent } from 'node:http';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { getProxyForUrl } from 'proxy-from-env';
import { isLocalHost } from '../model/hosts.ts';

/** Nothing for a host of this machine or network, one in NO_PROXY, or a proxy that does not speak HTTP. */
export function proxyAgentFor(url: URL, signal: AbortSignal): Agent | undefined {
  const proxy = isLocalHost(url.hostname) ? '' : getProxyForUrl(url.href);
  if (!/^https?:/i.test(proxy)) return undefined;
  // The request's own signal cannot end the wait for a tunnel.
  return url.protocol === 'https:' ? new HttpsProxyAgent(proxy, { signal }) : new HttpProxyAgent(proxy, { signal });
}
