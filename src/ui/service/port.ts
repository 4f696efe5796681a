// What is on a port of this machine.
import { once } from 'node:events';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import manifest from '../../../package.json' with { type: 'json' };

const PATIENCE_MS = 2000;

export const addressOf = (port: number) => `http://localhost:${port}/`;

/** Whether the local page answers there, and not some other program. */
export async function answers(port: number): Promise<boolean> {
  try {
    const request = get(`http://127.0.0.1:${port}/about.json`, {
      agent: false,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const [response] = await once(
      request.on('error', () => {}),
      'response',
    );
    return JSON.parse(await text(response)).name === manifest.name;
  } catch {
    return false;
  }
}

/** The error's code, if one cannot listen there. */
export async function obstacleAt(port: number): Promise<string | undefined> {
  const server = createServer();
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    await once(server.close(), 'close');
    return undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code;
  }
}
