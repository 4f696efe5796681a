import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { CLI, ROOT, scratch, start } from '../support/cli.js';
import { serve } from '../support/server.js';
import { has } from '../support/tools.js';

const ODD = `my 100%h $HOME \${X} "a" 'b' \\n & <サイト>`;
const SYSTEMS = [
  ['darwin', 'Library/LaunchAgents/io.github.pageparity.plist', 'python3'],
  ['linux', '.config/systemd/user/pageparity.service', 'systemd-analyze'],
];

const machines = [];
afterAll(() => {
  // What a failed test has left running.
  for (const { pid } of machines.map((box) => box.state())) if (pid) spawnSync('sh', ['-c', `kill ${pid}`]);
});

/** A home of its own, and stand-ins that come before any real service manager on PATH. */
function machine(platform, files = {}) {
  const top = fs.realpathSync(
    scratch({ 'home/.profile': '', 'state/state.json': '{}', [`${ODD}/.keep`]: '', ...files }),
  );
  const [home, cwd, bin] = ['home', ODD, 'state'].map((name) => join(top, name));
  for (const name of ['systemctl', 'launchctl', 'journalctl']) {
    const script = `#!/bin/sh\nexec "${process.execPath}" "${ROOT}test/support/service-manager.cjs" ${name} "$@"\n`;
    fs.writeFileSync(join(bin, name), script, { mode: 0o755 });
  }
  const pretend = `data:text/javascript,Object.defineProperty(process,'platform',{value:'${platform}'})`;
  const env = {
    HOME: home,
    PATH: `${bin}:${cwd}:${process.env.PATH}`,
    STAND_IN_STATE: bin,
    PAGEPARITY_DATA: join(top, 'data'),
    XDG_CONFIG_HOME: '',
    LC_ALL: 'C.UTF-8',
    STAGING_BASIC: 'ci:hunter2',
  };
  const self = {
    top,
    home,
    cwd,
    cli: CLI,
    state: () => JSON.parse(fs.readFileSync(join(bin, 'state.json'), 'utf8')),
    files: () =>
      fs.readdirSync(home, { recursive: true }).filter((name) => !fs.lstatSync(join(home, name)).isDirectory()),
    service: (args, more) =>
      start(process.execPath, ['--import', pretend, self.cli, 'service', ...args], { cwd, env: { ...env, ...more } })
        .ended,
  };
  machines.push(self);
  return self;
}

async function freePort() {
  const { port, close } = await serve(() => '');
  close();
  return String(port);
}

describe.concurrent.each(SYSTEMS)('on %s', (platform, file, parser) => {
  const withParser = test.runIf(has(parser) && has('ps'));

  withParser('the page is installed, answers, survives a failed change, and is removed', async () => {
    const box = machine(platform, {
      [`${ODD}/a b.yml`]: 'timeout: 9',
      [`${ODD}/bad.yml`]: 'timout: 9',
    });
    // As npx leaves it, with Node behind a link in an oddly named folder.
    box.cli = join(box.top, '_npx', ODD.replace('\\', ''), 'cli.mjs');
    fs.mkdirSync(dirname(box.cli), { recursive: true });
    fs.copyFileSync(CLI, box.cli);
    fs.symlinkSync(process.execPath, join(box.cwd, 'node'));
    const port = await freePort();
    const install = (name, ...more) => box.service(['install', '--port', port, '--config', name, ...more]);

    const installed = await install('a b.yml', '--lang', 'ja');
    expect(installed, installed.stderr).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`http://localhost:${port}/ で起動`),
    });
    expect(installed.stderr).toContain('キャッシュ');
    const { job } = box.state();
    const args = ['serve', '--port', port, '--config', join(box.cwd, 'a b.yml'), '--lang', 'ja'];
    expect(job.argv.slice(-9)).toEqual([join(box.cwd, 'node'), box.cli, ...args]);
    expect(job).toMatchObject({ cwd: box.cwd, env: { LC_ALL: 'C.UTF-8', PATH: expect.stringContaining(box.cwd) } });
    const text = fs.readFileSync(join(box.home, file), 'utf8');
    expect(text).not.toContain('hunter2');
    if (platform === 'linux') expect(box.files().join()).toContain('default.target.wants/pageparity.service');

    const failed = await install('bad.yml');
    expect(failed).toMatchObject({ code: 2, stderr: expect.stringMatching(/Did you mean "timeout".*back in place/s) });
    expect(fs.readFileSync(join(box.home, file), 'utf8')).toBe(text);
    expect((await box.service(['status'])).code).toBe(0);

    expect((await box.service(['uninstall'])).code).toBe(0);
    await expect(fetch(`http://127.0.0.1:${port}/`)).rejects.toThrow();
    expect(box.files()).toEqual(['.profile']);

    fs.writeFileSync(join(box.home, file), text);
    expect(await box.service(['status'])).toMatchObject({ code: 1, stdout: expect.stringContaining('Running: no') });
  });

  withParser('an install that fails says why and leaves nothing', async () => {
    const box = machine(platform, { [`${ODD}/pageparity.yml`]: 'timout: 9' });
    const args = ['install', '--port', await freePort()];
    expect((await box.service(args, { STAND_IN_FAULT: 'no-session' })).stderr).toContain('sudo');
    expect(await box.service(args)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/Did you mean "timeout".*Nothing was installed/s),
    });
    expect(box.files()).toEqual(['.profile']);
    expect(box.state()[platform === 'darwin' ? 'plist' : 'job']).toBeUndefined();
  });
});

test.concurrent('a taken port, a service file of the user’s and another system are refused', async () => {
  const [platform, file] = SYSTEMS[0];
  const other = await serve(() => 'another program');
  const taken = await machine(platform).service(['install', '--port', String(other.port)]);
  other.close();
  expect(taken).toMatchObject({ code: 2, stderr: expect.stringContaining('is in use') });

  const box = machine(platform, { [`home/${file}`]: 'mine' });
  for (const verb of ['install', 'uninstall']) expect((await box.service([verb])).stderr).toContain('leaves it alone');
  expect(fs.readFileSync(join(box.home, file), 'utf8')).toBe('mine');

  expect(await machine('freebsd').service(['install'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('macOS'),
  });
});

test.concurrent('a config that needs a secret is refused, and with no service there is none to remove', async () => {
  const box = machine('darwin', { [`${ODD}/pageparity.yml`]: `auth: { test: { basic: "\${STAGING_BASIC}" } }` });
  expect(await box.service(['install'])).toMatchObject({ code: 2, stderr: expect.stringContaining('STAGING_BASIC') });
  expect((await box.service(['status'])).code).toBe(3);
  expect((await box.service(['uninstall'])).code).toBe(0);
});

test.concurrent('a LaunchAgent’s log is emptied once it is large', async () => {
  const cwd = scratch({ log: 'x'.repeat(1_100_000) });
  const env = { PAGEPARITY_BOUNDED_LOG: '1' };
  await start('sh', ['-c', '"$0" "$1" --version >>log 2>&1', process.execPath, CLI], { cwd, env }).ended;
  expect(fs.readFileSync(join(cwd, 'log'), 'utf8')).toMatch(/^\d\S+\n$/);
});
