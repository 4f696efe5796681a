// Tries out what the engine needs of a container, since an engine that answers may still not give it.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { docker } from './docker.ts';
import { type Container, runArguments } from './run-arguments.ts';

/** Writes a file, and greets a port on loopback. What came of either is seen from outside. */
const SCRIPT = `const [file, port, word] = process.argv.slice(1);
try { require('fs').writeFileSync(file, '') } catch {}
const socket = require('net').connect(+port, '127.0.0.1').on('error', () => {}).resume().end(word);
socket.setTimeout(5000, () => socket.destroy());`;

export interface Abilities {
  /** What it writes in the output folder is there, and belongs to us. */
  writes: boolean;
  /** Its loopback is ours. */
  sharesNetwork: boolean;
}

/** Rejects with Docker's own words where it refuses the container. */
export async function probe(container: Container, signal: AbortSignal): Promise<Abilities> {
  const word = randomUUID();
  const [ours, theirs] = ['host', 'container'].map((who) => join(container.out, `.probe-${who}-${word}`)) as [
    string,
    string,
  ];
  let heard = '';
  const server = createServer((socket) => socket.on('error', () => {}).on('data', (data) => (heard += data)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    writeFileSync(ours, '');
    const { port } = server.address() as AddressInfo;
    const node = ['--eval', SCRIPT, theirs, String(port), word];
    await docker(runArguments({ ...container, reads: [], variables: [] }, node), 120_000, signal);
    return {
      writes: statSync(theirs, { throwIfNoEntry: false })?.uid === statSync(ours).uid,
      sharesNetwork: heard.includes(word),
    };
  } finally {
    server.close();
    for (const file of [ours, theirs]) rmSync(file, { force: true });
  }
}
