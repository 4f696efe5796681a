import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import manifest from '../../../package.json' with { type: 'json' };
import type { Invocation } from '../../config/settings.ts';
import { render } from '../../messages/render.ts';
import { InputError } from '../../model/input-error.ts';
import { chooseLanguage } from '../language.ts';
import { readProject } from '../project.ts';
import { Queue, type WorkerCommand } from '../runs/queue.ts';
import type { Store } from '../store/store.ts';
import { pageWordsIn } from '../words/words.ts';
import { refusalOf, SHIELD } from './guard.ts';
import { content, type Reply, refuse, type Visit } from './reply.ts';
import { answer } from './routes.ts';

export interface ServerOptions {
  /** 0 for any free one. */
  port: number;
  invocation: Invocation;
  store: Store;
  worker: WorkerCommand;
}

const PLAIN = 'text/plain; charset=utf-8';

export async function startServer({ port: wanted, invocation, store, worker }: ServerOptions) {
  const queue = new Queue(store, invocation, worker);

  async function replyTo(request: IncomingMessage): Promise<Reply> {
    const refusal = refusalOf(request, request.socket.localPort ?? 0);
    if (refusal) return content(PLAIN, `${refusal}\n`, 403);
    const origin = `http://${request.headers.host}`;
    const url = new URL(origin + (request.url?.startsWith('/') ? request.url : '/*'));
    const method = request.method === 'HEAD' ? 'GET' : (request.method ?? '');
    const fields = method === 'GET' ? url.searchParams : await formOf(request, store.limits.formBytes);
    const project = readProject(invocation, store.folder);
    const lang = chooseLanguage({
      preferences: store.preferences,
      configured: project.lang,
      env: invocation.env,
      acceptLanguage: request.headers['accept-language'],
    });
    const here = method === 'GET' ? url.pathname + url.search : '/';
    const words = pageWordsIn(lang);
    const visit: Visit = {
      store,
      queue,
      invocation,
      project,
      lang,
      words,
      origin,
      here,
      fields: fields ?? url.searchParams,
    };
    if (!fields) return refuse(visit, 413, words.formTooLarge);
    try {
      return await answer(visit, method, url.pathname);
    } catch (error) {
      if (error instanceof InputError) return refuse(visit, 422, render(error.data, lang));
      process.stderr.write(`${method} ${url.pathname} failed: ${(error as Error).stack}\n`);
      return refuse(visit, 500, (error as Error).message);
    }
  }

  const listener: RequestListener = async (request, response) => {
    const reply = await replyTo(request).catch((error: Error) => content(PLAIN, `${error.message}\n`, 500));
    response.writeHead(reply.status, { ...SHIELD, ...reply.headers }).end(reply.body);
  };
  const servers = await listenOnLoopback(listener, wanted);
  store.prune(queue.isActive);
  return {
    port: portOf(servers[0] as Server),
    async close() {
      for (const server of servers) server.close().closeAllConnections();
      await queue.close();
    },
  };
}

/** Undefined if it is too large. It is read to its end even so, or the browser would not show the answer. */
async function formOf(request: IncomingMessage, limit: number): Promise<URLSearchParams | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  return size > limit ? undefined : new URLSearchParams(Buffer.concat(chunks).toString());
}

const portOf = (server: Server) => (server.address() as AddressInfo).port;

/** On both addresses, since `localhost` may lead to either and so to whoever holds the other. */
async function listenOnLoopback(listener: RequestListener, wanted: number): Promise<Server[]> {
  const servers: Server[] = [];
  let port = wanted;
  for (const host of ['127.0.0.1', '::1']) {
    const server = createServer(listener);
    try {
      await once(server.listen(port, host), 'listening');
      servers.push(server);
      port = portOf(server);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A machine may have no IPv6.
      if (servers.length && code !== 'EADDRINUSE') break;
      for (const each of servers) each.close();
      throw new InputError(await whyNot(port, code));
    }
  }
  return servers;
}

async function whyNot(port: number, code: string | undefined): Promise<string> {
  if (code !== 'EADDRINUSE') return `Cannot listen on port ${port} (${code}). Choose another with --port.`;
  const about = await fetch(`http://127.0.0.1:${port}/about.json`, {
    redirect: 'error',
    signal: AbortSignal.timeout(1500),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  return about?.name === manifest.name
    ? `pageparity is already running at http://localhost:${port}/. Open that, or start another with --port.`
    : `Port ${port} is in use by another program. Choose another with --port.`;
}
