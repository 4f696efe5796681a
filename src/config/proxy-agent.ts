// Takes a request from Node through the proxy.

import { once } from 'node:events';
import http, { type Agent, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { basicHeader } from './access/access.ts';
import type { Environment } from './environment.ts';
import { proxyFor } from './proxy.ts';

/** Nothing where the host is reached directly. */
export function proxyAgentFor(url: URL, env: Environment, signal?: AbortSignal): Agent | undefined {
  const proxy = proxyFor(url, env);
  if (!proxy) return undefined;
  // The agents decode the credentials, and would throw on a `%` that stands for itself.
  const headers = proxy.basic ? { 'Proxy-Authorization': basicHeader(proxy.basic) } : {};
  // The request's own signal cannot end the wait for a tunnel.
  return new (url.protocol === 'https:' ? HttpsProxyAgent : HttpProxyAgent)(proxy.url.origin, { headers, signal });
}

/** `fetch` takes no agent. Through a proxy, this follows no redirect and reads the whole answer. */
export async function fetchByProxy(
  address: string,
  init: RequestInit | undefined,
  env: Environment,
): Promise<Response> {
  const [url, signal] = [new URL(address), init?.signal ?? undefined];
  const agent = proxyAgentFor(url, env, signal);
  if (!agent) return fetch(address, init);
  const asked = new Request(url, init);
  const body = Buffer.from(await asked.arrayBuffer());
  const request = (url.protocol === 'https:' ? https : http).request(url, {
    method: asked.method,
    headers: Object.fromEntries(asked.headers),
    agent,
    signal,
  });
  // A failure after the headers reaches us through the response.
  request.on('error', () => {}).end(body);
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  const content = await buffer(response);
  return new Response(content.length ? content : null, {
    status: response.statusCode,
    headers: Object.entries(response.headers).map(([name, value]): [string, string] => [name, String(value)]),
  });
}
