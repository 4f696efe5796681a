import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { expect, test, vi } from 'vitest';
import { parseAccepted } from '../../src/config/files/accepted-file.ts';
import { STALE_MS } from '../../src/config/files/lock.ts';
import { OutputFolder } from '../../src/run/results/output.ts';
import { CLI, pageparity, ROOT, scratch, start } from '../support/cli.js';
import { changedPage, finding, report } from '../support/sample-report.js';
import { serve } from '../support/server.js';
import { simulatedShards } from '../support/simulated-run.js';

const IDS = Array.from({ length: 8 }, (_, n) => `abcdef000${n}`);
const RUN = report(
  [changedPage('/a')],
  IDS.map((id) => finding([0], { id })),
);
const project = (files) => scratch({ 'pageparity-out/report.json': JSON.stringify(RUN), ...files });
const accept = (cwd, id) => pageparity(['accept', id, '--accepted', 'a.yml'], { cwd });
const acceptedIn = (cwd) => parseAccepted(readFileSync(join(cwd, 'a.yml'), 'utf8'), '').entries.map(({ id }) => id);
const locksIn = (folder) => readdirSync(folder).filter((name) => name.includes('.lock-'));

const lockModule = join(scratch(), 'lock.mjs');
buildSync({ entryPoints: [join(ROOT, 'src/config/files/lock.ts')], format: 'esm', outfile: lockModule });

/** A process that takes the lock on `path`, and then never returns to its event loop. */
async function holder(path, onTestFinished) {
  const script = `import { writeSync } from 'node:fs';
    import { acquireLock } from '${pathToFileURL(lockModule)}';
    if (acquireLock(process.argv[1], 0)) writeSync(1, 'held');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120000);`;
  const { child, printed, ended } = start(process.execPath, ['--input-type=module', '-e', script, path]);
  const kill = () => child.kill('SIGKILL') && ended;
  onTestFinished(kill);
  await vi.waitFor(() => expect(printed.output).toBe('held'), 30_000);
  return kill;
}

test('several `accept` commands at once all take effect, also after one was killed', async ({ onTestFinished }) => {
  const cwd = project();
  await (await holder(join(cwd, 'a.yml'), onTestFinished))();
  const results = await Promise.all(IDS.map((id) => accept(cwd, id)));
  expect(results.map(({ code }) => code)).toEqual(IDS.map(() => 0));
  expect([acceptedIn(cwd), locksIn(cwd)]).toEqual([IDS, []]);
});

test.concurrent('`accept` waits for another writer, and keeps what that wrote', async ({ onTestFinished }) => {
  const cwd = project();
  const kill = await holder(join(cwd, 'a.yml'), onTestFinished);
  const waiting = accept(cwd, IDS[1]);
  await sleep(2000);
  writeFileSync(join(cwd, 'a.yml'), `version: 1\naccepted:\n  - id: ${IDS[0]}\n    pages: [/a]\n`);
  await kill();
  expect([(await waiting).code, acceptedIn(cwd)]).toEqual([0, IDS.slice(0, 2)]);
});

test.concurrent('a busy run keeps its output folder from every command, until it is killed', async (context) => {
  const cwd = project({ 'urls.txt': 'https://shop.example/a' });
  const out = join(cwd, 'pageparity-out');
  const shards = simulatedShards(cwd, () => ({}), 1);
  const kill = await holder(join(out, 'pageparity'), context.onTestFinished);
  const site = await serve(() => 'Tea');
  context.onTestFinished(site.close);
  const commands = [[`${site.origin}/a`, `${site.origin}/b`], ['merge', ...shards], ['report']];
  for (const result of await Promise.all(commands.map((args) => pageparity(args, { cwd })))) {
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('Another pageparity process is writing') });
    expect(result.report).toEqual(JSON.parse(JSON.stringify(RUN)));
  }
  await kill();
  expect([(await pageparity(['report'], { cwd })).code, locksIn(out)]).toEqual([0, []]);
});

test.concurrent('a lock from another container holds while it is touched, whatever its process id', async () => {
  const name = 'pageparity-out/.pageparity.lock-00000000-4999999-00000000';
  const cwd = project({ [name]: '' });
  const touch = (time) => utimesSync(join(cwd, name), new Date(time), new Date(time));
  const touching = setInterval(() => touch(Date.now()), 200);
  const refused = await pageparity(['report'], { cwd }).finally(() => clearInterval(touching));
  expect(refused.stderr).toContain('Another pageparity process is writing');
  touch(Date.now() - STALE_MS + 1000);
  expect((await pageparity(['report'], { cwd })).code).toBe(0);
});

test('a run that has lost its lock writes nothing more', () => {
  const output = new OutputFolder(scratch());
  output.prepare();
  rmSync(join(output.path, locksIn(output.path)[0]));
  expect(() => output.writeJson(RUN)).toThrow('taken over by another pageparity process');
  output.close();
});

test.skipIf(process.platform === 'win32')('a file that can be written only in part stays as it was', async () => {
  const before = `${'# A comment of ours\n'.repeat(500)}version: 1\n`;
  const cwd = project({ 'a.yml': before });
  const command = [process.execPath, CLI, 'accept', IDS[0], '--accepted', 'a.yml'];
  const { code, stderr } = await start('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', ...command], { cwd }).ended;
  expect([code, stderr]).toEqual([2, expect.stringContaining('it is as it was')]);
  expect([readFileSync(join(cwd, 'a.yml'), 'utf8'), readdirSync(cwd)]).toEqual([before, ['a.yml', 'pageparity-out']]);
});
