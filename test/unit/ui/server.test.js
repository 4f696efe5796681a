// The server over real HTTP, with a scripted process in place of each run.
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ROUTES } from '../../../src/ui/http/routes.ts';
import { startServer } from '../../../src/ui/http/server.ts';
import { LIMITS, Store } from '../../../src/ui/store/store.ts';
import { ROOT, scratch } from '../../support/cli.js';
import { clientOf } from '../../support/local-page.js';

const HERE = join(ROOT, 'test/unit/ui');
const V1_RUN = '1798211601000-0123456789ab';

async function open({ data = scratch(), cwd = scratch(), limits } = {}) {
  const store = new Store(data, { ...LIMITS, ...limits });
  const invocation = { flags: {}, cwd, env: {} };
  const server = await startServer({ port: 0, invocation, store, worker: [join(HERE, 'scripted-worker.mjs')] });
  onTestFinished(server.close);
  const client = clientOf(server.port);
  const start = async (urls, more) => (await client.post('/runs', { urls, viewports: 'desktop', ...more })).location;
  const until = (path, text) =>
    vi.waitFor(async () => expect((await client.get(path)).text).toContain(text), { timeout: 30_000 });
  async function run(urls = 'https://example.com/pricing', more = {}) {
    const path = await start(urls, more);
    await until(path, '1 change on 1 page');
    return path;
  }
  const lastJob = () => JSON.parse(readFileSync(join(cwd, 'last-job.json'), 'utf8'));
  return { ...client, ...server, store, data, cwd, start, until, run, lastJob };
}

function dataOfVersion1() {
  const data = scratch();
  cpSync(join(HERE, 'data-v1'), data, { recursive: true });
  return data;
}

describe('other websites', () => {
  test('cannot start a run, whatever their origin', async () => {
    const { post, port, store } = await open();
    const form = { urls: 'https://example.com/', viewports: 'desktop' };
    const own = `http://127.0.0.1:${port}`;
    for (const headers of [
      {},
      { origin: 'null' },
      { origin: 'https://example.com' },
      { origin: `http://127.0.0.1:${port + 1}` },
      { origin: own, 'sec-fetch-site': 'same-site' },
      { origin: `http://example.com:${port}`, host: `example.com:${port}` },
    ]) {
      expect((await post('/runs', form, headers)).status, JSON.stringify(headers)).toBe(403);
    }
    expect(store.runs.all()).toEqual([]);
  });

  test('can link to the page, but neither read nor frame it', async () => {
    const { get, port } = await open({ data: dataOfVersion1() });
    const from = (site, mode, dest) => ({ 'sec-fetch-site': site, 'sec-fetch-mode': mode, 'sec-fetch-dest': dest });
    const statusFor = async (headers) => (await get(`/runs/${V1_RUN}/report.html`, headers)).status;
    expect(await statusFor(from('cross-site', 'navigate', 'document'))).toBe(200);
    expect(await statusFor(from('same-site', 'navigate', 'iframe'))).toBe(403);
    expect(await statusFor(from('same-site', 'no-cors', 'image'))).toBe(403);
    expect(await statusFor({ origin: 'https://example.com' })).toBe(403);
    expect(await statusFor({ host: `example.com:${port}` })).toBe(403);
    expect((await get('/')).headers).toMatchObject({
      'x-frame-options': 'DENY',
      'cross-origin-resource-policy': 'same-origin',
    });
  });

  test('cannot put markup into the form, or use the language switch to redirect', async () => {
    const { get, post } = await open();
    const { text } = await post('/runs', { urls: '</textarea><i>a', test: '"><i>', name: '"><i>' });
    expect(text + (await get('/?url=https://example.com/%23"><i>')).text).not.toContain('<i>');
    expect((await post('/language', { lang: 'en', back: '//example.com' })).location).toBe('/');
  });
});

test("nothing but a run's own pictures and report is served", async () => {
  const data = dataOfVersion1();
  const outside = scratch({ 'private.png': 'private' });
  const images = join(data, 'runs', V1_RUN, 'out/images');
  mkdirSync(images);
  writeFileSync(join(images, 'own.png'), 'own');
  symlinkSync(join(outside, 'private.png'), join(images, 'link.png'));
  const linked = '1798211601001-0123456789ab';
  mkdirSync(join(data, 'runs', linked, 'out'), { recursive: true });
  symlinkSync(outside, join(data, 'runs', linked, 'out/images'));
  const { get } = await open({ data });
  expect((await get(`/runs/${V1_RUN}/images/own.png`)).text).toBe('own');
  const paths = ['images/link.png', 'secrets.json', 'images/../secrets.json', 'images/..%2f..%2fsecrets.json'];
  for (const path of [...paths.map((each) => `${V1_RUN}/${each}`), `${linked}/images/private.png`]) {
    expect((await get(`/runs/${path}`)).status, path).toBe(404);
  }
});

describe('the queue', () => {
  test('runs one at a time, shows progress, and goes on after a cancel', async () => {
    const { start, until, post, get } = await open({ limits: { waiting: 2 } });
    const [first, second, third] = [await start('a.com/hang'), await start('a.com/b'), await start('a.com/c')];
    expect((await post('/runs', { urls: 'a.com/d', viewports: 'desktop' })).status).toBe(429);
    await until(first, '1 of 1 page');
    expect((await get(second)).text).toContain('Waiting for the run before it');
    await post(`${second}cancel`);
    await post(`${first}cancel`);
    await until(third, '1 change on 1 page');
    for (const path of [first, second]) expect((await get(path)).text).toContain('This run was cancelled');
  });

  test('outlives a run that is killed', async () => {
    const { start, until, run } = await open();
    await until(await start('a.com/crash'), 'ended early (SIGKILL)');
    await run();
  });

  test('starts nothing while the list has a mistake', async () => {
    const { post, store } = await open();
    const { status, text } = await post('/runs', { urls: 'a.com\r\n\r\n/path', viewports: 'desktop' });
    expect([status, store.runs.all()]).toEqual([422, []]);
    expect(text).toContain('data-line="3"');
  });
});

describe('what is kept', () => {
  test('from version 1 still opens', async () => {
    const { get, post, until, lastJob } = await open({ data: dataOfVersion1() });
    const { text } = await get('/');
    for (const part of ['lang="ja"', '料金ページ', 'Shop', '変更あり']) expect(text).toContain(part);
    for (const path of ['', 'report.html']) expect((await get(`/runs/${V1_RUN}/${path}`)).text).toContain('4,980円');
    await until((await post(`/runs/${V1_RUN}/again`)).location, '4,980円');
    expect(lastJob().order).toMatchObject({
      urls: 'https://user:example-password@example.com/pricing',
      only: 'numbers',
    });
  });

  test('shows a run that a restart cut as unfinished, with no report', async () => {
    const before = await open();
    const path = await before.start('a.com/hang');
    await before.until(path, '1 of 1 page');
    await before.close();
    const { get } = await open({ data: before.data });
    expect((await get(path)).text).toContain('The server stopped before this run ended');
    expect((await get(`${path}report.json`)).status).toBe(404);
  });

  test('shows the results of a run that an earlier release left when it was stopped', async () => {
    const data = dataOfVersion1();
    const folder = join(data, 'runs', V1_RUN);
    const { end: _, verdict: __, ...record } = JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8'));
    writeFileSync(join(folder, 'run.json'), JSON.stringify(record));
    writeFileSync(join(folder, 'out/report.html'), '');
    const { text } = await (await open({ data })).get(`/runs/${V1_RUN}/`);
    for (const part of ['中断', '4,980円']) expect(text).toContain(part);
  });

  test.each(['', '{"version":1,"order"', '{"version":2}', 'null'])(
    'loses nothing else to a file of %j',
    async (text) => {
      const data = dataOfVersion1();
      mkdirSync(join(data, 'runs/1798211603000-0123456789ab'));
      for (const name of ['runs/1798211603000-0123456789ab/run.json', 'settings.json'])
        writeFileSync(join(data, name), text);
      const home = await (await open({ data })).get('/');
      for (const part of ['Unreadable', '料金ページ', 'Shop']) expect(home.text).toContain(part);
    },
  );

  test.each([{ runs: 2 }, { bytes: 2600 }])('stays within %j, the oldest going first', async (limits) => {
    const { run, get } = await open({ limits });
    const paths = [await run(), await run(), await run()];
    expect(await Promise.all(paths.map(async (path) => (await get(path)).status))).toEqual([404, 200, 200]);
  });

  test('is not outgrown by one run, which is stopped', async () => {
    const { start, until } = await open({ limits: { bytes: 100 } });
    await until(await start('a.com/hang'), 'stopped at the disk limit');
  });

  test('holds one list to a name', async () => {
    const { post, store } = await open();
    for (const urls of ['a.com', 'b.com']) await post('/lists', { name: 'Shop', urls, viewports: 'desktop' });
    expect(store.lists.all().map(({ record }) => record.order.urls)).toEqual(['b.com']);
  });

  test("shows a password nowhere, and has it only in a file of the owner's", async () => {
    const { run, get, data, lastJob } = await open();
    const path = await run('https://me:hunter2@a.com/?token=hunter2', { test: 'https://me:hunter2@staging.a.com' });
    const id = path.split('/')[2];
    for (const each of ['/', path, `/?from=${id}`, '/?url=https://a.com/b']) {
      expect((await get(each)).text).not.toContain('hunter2');
    }
    const holders = readdirSync(data, { recursive: true })
      .map((name) => join(data, name))
      .filter((file) => statSync(file).isFile() && readFileSync(file).includes('hunter2'));
    expect(holders).toEqual([join(data, 'runs', id, 'secrets.json')]);
    expect([holders[0], join(data, 'runs')].map((each) => statSync(each).mode & 0o077)).toEqual([0, 0]);

    await run('https://***@a.com/?token=***\na.com/new', { test: 'https://***@staging.a.com', from: id });
    expect(lastJob().order.urls).toBe('https://me:hunter2@a.com/?token=hunter2\na.com/new');
  });
});

describe('accepting', () => {
  test('outside a project writes beside the runs, and the report follows', async () => {
    const { run, post, get, data, cwd } = await open();
    const path = await run();
    expect((await post(`${path}accept`, { finding: 'ffffffffff' })).status).toBe(422);
    await post(`${path}accept`, { finding: '3f9a1c07be', reason: 'New prices' });
    expect(JSON.parse((await get(`${path}report.json`)).text)).toMatchObject({
      verdict: 'same',
      findings: [{ accepted: true, reason: 'New prices' }],
    });
    expect(readFileSync(join(data, 'accepted.yml'), 'utf8')).toContain('3f9a1c07be');
    expect(readdirSync(cwd)).toEqual(['last-job.json']);
  });

  test('is taken back for every run that passed by it, also from an entry of an earlier release', async () => {
    const { run, post, get, data } = await open();
    const paths = [await run(), await run()];
    const verdicts = () =>
      Promise.all(paths.map(async (path) => JSON.parse((await get(`${path}report.json`)).text).verdict));
    for (const path of paths) await post(`${path}accept`, { finding: '3f9a1c07be' });
    expect(await verdicts()).toEqual(['same', 'same']);
    expect(readFileSync(join(data, 'accepted.yml'), 'utf8')).toContain('- example.com/pricing');

    writeFileSync(
      join(data, 'accepted.yml'),
      "version: 1\naccepted:\n  - id: '3f9a1c07be'\n    pages: [/pricing, /help]\n",
    );
    expect((await post(`${paths[0]}revoke`, { finding: 'ffffffffff' })).status).toBe(422);
    expect((await post(`${paths[0]}revoke`, { finding: '3f9a1c07be' })).status).toBe(303);
    expect(await verdicts()).toEqual(['changed', 'changed']);
    const { text } = await get('/accepted');
    expect([text.includes('/help'), text.includes('/pricing')]).toEqual([true, false]);
    expect((await post('/accepted/revoke', { entry: 'unknown' })).status).toBe(422);
  });

  test('leaves an accepted file alone that it cannot read, and says where it is wrong', async () => {
    const { run, post, cwd } = await open({ cwd: scratch({ 'pageparity.yml': 'accepted: ok.yml' }) });
    const path = await run();
    writeFileSync(join(cwd, 'ok.yml'), 'accepted: [');
    const { status, text } = await post(`${path}accept`, { finding: '3f9a1c07be' });
    expect([status, readFileSync(join(cwd, 'ok.yml'), 'utf8')]).toEqual([422, 'accepted: [']);
    expect(text).toContain('ok.yml:1');
  });
});

test('the manual lists every route', () => {
  const manual = readFileSync(join(ROOT, 'docs/reference/local-page.md'), 'utf8');
  expect(Object.keys(ROUTES).filter((route) => !manual.includes(`\`${route}\``))).toEqual([]);
});
