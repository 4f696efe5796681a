// Serves a run's two folders on loopback, as a static host would.
import { isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import { open, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { encodePath, locate, otherForm } from '../../config/pages/folder-files.ts';
import { FOLDER_ORIGINS, type Folders } from '../../config/pages/folders.ts';
import { isUnder } from '../../config/values/address.ts';
import type { ResolveRule } from '../../config/values/resolve.ts';
import { SIDES, type Side } from '../../model/sides.ts';
import { contentTypeOf } from './content-types.ts';

const LOOPBACK = '127.0.0.1';
const HOSTS = new Map(SIDES.map((side) => [new URL(FOLDER_ORIGINS[side]).host, side]));

export interface FolderServer {
  /** They lead the sides' host names to it. */
  rules: ResolveRule[];
  close(): void;
}

export async function serveFolders(folders: Folders): Promise<FolderServer> {
  const server = createServer((request, response) => {
    answer(folders, request, response).catch(() => (response.headersSent ? response.destroy() : refuse(response, 500)));
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    rules: [...HOSTS.keys()].map((pattern) => ({ pattern, address: LOOPBACK, port })),
    close: () => server.close().closeAllConnections(),
  };
}

function refuse(response: ServerResponse, status: number) {
  response.writeHead(status, { 'content-type': 'text/plain' }).end(STATUS_CODES[status]);
}

/** A stray `%` stands for itself. */
const decodePath = (path: string) =>
  path.replace(/(?:%[\da-f]{2})+/gi, (escaped) => Buffer.from(escaped.replaceAll('%', ''), 'hex').toString());

async function answer(folders: Folders, request: IncomingMessage, response: ServerResponse) {
  const side = HOSTS.get(request.headers.host ?? '');
  if (!side || !request.url?.startsWith('/')) return refuse(response, 404);
  if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405);
  const { pathname, search } = new URL(FOLDER_ORIGINS[side] + request.url);
  if (!isUnder(pathname, folders.base)) return refuse(response, 404);
  const path = decodePath(pathname.slice(folders.base.length));
  // Through `..`, a folder could be reached by its own name, which the other side does not share.
  if (path.split(/[/\\]/).includes('..')) return refuse(response, 404);

  const found = path ? locate(folders.roots[side], path) : undefined;
  if (!found) {
    if (path === '/' || !locate(folders.roots[side], otherForm(path))) return refuse(response, 404);
    const location = FOLDER_ORIGINS[side] + folders.base + encodePath(otherForm(path)) + search;
    return void response.writeHead(301, { location }).end();
  }
  const type = contentTypeOf(found.name);
  response.setHeader('cache-control', 'max-age=3600');
  if (!type.startsWith('text/')) return sendBytes(found.file, type, request, response);
  const bytes = await readFile(found.file);
  // Any other encoding is left to the file's own declaration.
  response.setHeader('content-type', isUtf8(bytes) ? `${type}; charset=utf-8` : type);
  response.end(type === 'text/html' ? withOwnOrigin(bytes, folders, side) : bytes);
}

/** Or else a page would take its own files from the live site. Scripts and styles stay whole, for their `integrity`. */
function withOwnOrigin(html: Buffer, { published, base }: Folders, side: Side): Buffer {
  if (!published) return html;
  return Buffer.from(
    html.toString('latin1').replaceAll(`${published}${base}/`, () => `${FOLDER_ORIGINS[side]}${base}/`),
    'latin1',
  );
}

/** A video is asked for in ranges. */
async function sendBytes(path: string, type: string, { headers }: IncomingMessage, response: ServerResponse) {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(headers.range ?? '') ?? [];
    const [start, end] = [Number(from ?? 0), Math.min(to ? Number(to) : size, size - 1)];
    if (from && start > end) return refuse(response, 416);
    response.writeHead(from ? 206 : 200, {
      'content-type': type,
      'content-length': end - start + 1,
      'accept-ranges': 'bytes',
      ...(from && { 'content-range': `bytes ${start}-${end}/${size}` }),
    });
    await pipeline(file.createReadStream({ start, end: Math.max(end, 0), autoClose: false }), response);
  } finally {
    await file.close();
  }
}
