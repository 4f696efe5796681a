// Real HTTP servers on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * `respond(request, response)` returns HTML, or { status, type, headers, body, delay }, or nothing for a 404,
 * or { manual: true } when it deals with the response itself.
 */
export async function serve(respond, create = createServer) {
  const requests = [];
  const server = create(async (request, response) => {
    requests.push({ method: request.method, url: request.url, headers: request.headers });
    const answer = (await respond(request, response)) ?? { status: 404, body: 'Not found' };
    const reply = typeof answer === 'string' ? { body: answer } : answer;
    if (reply.manual) return;
    if (reply.delay) await sleep(reply.delay);
    response.writeHead(reply.status ?? 200, {
      'content-type': reply.type ?? 'text/html; charset=utf-8',
      ...reply.headers,
    });
    response.end(reply.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    port,
    origin: `http://127.0.0.1:${port}`,
    requests,
    server,
    close: () => server.close().closeAllConnections(),
  };
}
