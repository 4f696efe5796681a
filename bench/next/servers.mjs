// Installs, builds and serves the Next.js app in the bench cache.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { run } from '../sites/download.mjs';
import { cached, digest, install } from '../upgrades/build.mjs';
import { FILES, PACKAGES, PATHS } from './app.mjs';

process.env.NEXT_TELEMETRY_DISABLED = '1';

const installed = () => cached(`next-${digest(PACKAGES)}`, (folder) => install(PACKAGES, folder));
const nextIn = (home) => join(home, 'node_modules/next/dist/bin/next');

function write(folder, edits = []) {
  const files = { ...FILES };
  for (const [name, text, replacement] of edits) {
    if (!files[name]?.includes(text)) throw new Error(`The app's ${name} does not hold "${text}".`);
    files[name] = files[name].replace(text, () => replacement);
  }
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Resolves to { origin, close } once every page has been served, since `next dev` compiles each when first asked. */
async function start(home, folder, command) {
  const child = spawn(process.execPath, [nextIn(home), command, '--hostname', '127.0.0.1', '--port', '0'], {
    cwd: folder,
  });
  const closed = once(child, 'close');
  const close = () => child.kill() && closed;
  let log = '';
  const origin = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        log += text;
        const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(log) ?? [];
        if (address && /Ready/.test(log)) resolve(address);
      });
    }
    closed.then(() => reject(new Error(`\`next ${command}\` ended. It printed:\n${log}`)));
  });
  try {
    for (const path of PATHS) await (await fetch(origin + path)).arrayBuffer();
  } catch (error) {
    await close();
    throw error;
  }
  return { origin, close };
}

export async function serveProduction() {
  const home = await installed();
  const folder = await cached(`next-${digest(PACKAGES)}/built-${digest(FILES)}`, (into) => {
    write(into);
    run(into, process.execPath, [nextIn(home), 'build']);
  });
  return start(home, folder, 'start');
}

export async function serveDevelopment(edits) {
  const home = await installed();
  const folder = join(home, 'development');
  rmSync(folder, { recursive: true, force: true });
  write(folder, edits);
  return start(home, folder, 'dev');
}
