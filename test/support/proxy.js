// A real HTTP proxy on loopback that wants a login, and leads only to the loopback ports that it is given.
import { request as send } from 'node:http';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';
import { serve } from './server.js';

export const PROXY_PASSWORD = 'g@te:k33per/#';
const LOGIN = `Basic ${btoa(`ci:${PROXY_PASSWORD}`)}`;
const CHALLENGE = 'Basic realm="proxy"';

/** `ports` is by host name. `hosts` collects those that were asked for. It lasts for one test. */
export async function serveProxy(ports) {
  const hosts = new Set();
  function admit(address, headers) {
    const { hostname } = new URL(address);
    hosts.add(hostname);
    if (headers['proxy-authorization'] !== LOGIN) return { status: 407 };
    return ports[hostname] ? { port: ports[hostname] } : { status: 502 };
  }

  const proxy = await serve((request, response) => {
    const { port, status } = admit(request.url, request.headers);
    if (!port) return { status, headers: { 'proxy-authenticate': CHALLENGE }, body: 'The proxy says no' };
    const { 'proxy-authorization': _, ...headers } = request.headers;
    const path = request.url.replace(/^http:\/\/[^/]*/, '');
    const onward = send({ host: '127.0.0.1', port, path, method: request.method, headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
    return { manual: true };
  });
  const tunnels = [];
  proxy.server.on('connect', ({ url, headers }, socket) => {
    tunnels.push(socket.on('error', () => {}));
    const { port, status } = admit(`http://${url}`, headers);
    if (!port)
      return socket.end(
        `HTTP/1.1 ${status} No\r\nProxy-Authenticate: ${CHALLENGE}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
      );
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  onTestFinished(() => {
    proxy.close();
    for (const socket of tunnels) socket.destroy();
  });
  const urlWith = (password) => `http://ci:${encodeURIComponent(password)}@127.0.0.1:${proxy.port}`;
  return { hosts, url: urlWith(PROXY_PASSWORD), wrongUrl: urlWith('wr0ng-word') };
}
