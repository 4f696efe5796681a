import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

function pathOf(request) {
  try {
    return decodeURIComponent(request.url.split('?')[0]).replace(/\/$/, '/index.html');
  } catch {
    return '';
  }
}

/**
 * Serves a site on a free loopback port, and resolves to { origin, close }.
 * `edit(path, bytes)` returns what to send in a file's place; `latency` delays each answer by that many ms.
 */
export async function serve(site, { edit = (_path, bytes) => bytes, latency = 0 } = {}) {
  const server = createServer(async (request, response) => {
    if (latency) await delay(latency);
    const path = pathOf(request);
    const stored = site.read(path);
    if (!stored) return response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    const body = edit(path, stored);
    const etag = `"${createHash('sha1').update(body).digest('hex')}"`;
    // Always revalidated: a later server may get this port and hold another edit.
    const caching = { etag, 'cache-control': 'no-cache' };
    if (request.headers['if-none-match'] === etag) return response.writeHead(304, caching).end();
    const type = site.type?.(path) ?? TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { ...caching, 'content-type': type, 'content-length': Buffer.byteLength(body) }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
