// Starts the built `pageparity serve`, and talks to a local page as its own forms do.
import { request } from 'node:http';
import { vi } from 'vitest';
import { CLI, start } from './cli.js';

const NO_LOCALE = { LANG: '', LC_ALL: '', LC_MESSAGES: '' };

export async function startServe({ cwd, data, port = 0, args = [] }) {
  const env = { ...NO_LOCALE, PAGEPARITY_DATA: data };
  const { child, printed, ended } = start(process.execPath, [CLI, 'serve', '--port', port, ...args], { cwd, env });
  const found = await vi.waitUntil(() => /localhost:(\d+)/.exec(printed.stdout), { timeout: 30_000 });
  const stop = (signal = 'SIGTERM') => child.kill(signal) && ended;
  return { port: found[1], origin: `http://localhost:${found[1]}`, stop };
}

/** Unlike `fetch`, it sends the path and the headers exactly as given. */
export function clientOf(port) {
  const send = (method, path, headers, body) =>
    new Promise((resolve, reject) => {
      const sent = request({ host: '127.0.0.1', port, method, path, headers, agent: false }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, headers: response.headers, location: response.headers.location, text });
      });
      sent.on('error', reject).end(body);
    });
  return {
    get: (path, headers) => send('GET', path, headers),
    post: (path, fields = {}, headers = { origin: `http://127.0.0.1:${port}` }) =>
      send('POST', path, headers, String(new URLSearchParams(fields))),
  };
}
