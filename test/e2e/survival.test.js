import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CLI, readReport, SMALL, scratch, start } from '../support/cli.js';
import { html, pagesOf, serveTwins } from '../support/twins.js';

const FINE = html('<p>Welcome</p>');

function processes() {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .map(([pid, parent, state, ...args]) => ({ pid: +pid, parent: +parent, state, command: args.join(' ') }))
    .filter(({ state }) => !state.startsWith('Z'));
}

const descendantsOf = (pid, all = processes()) =>
  all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...descendantsOf(child.pid, all)]);

const renderersOf = (pid) => descendantsOf(pid).filter(({ command }) => command.includes('--type=renderer'));
const alive = (some) => processes().filter(({ pid }) => some.some((each) => each.pid === pid));

/** Runs the CLI. `pagesFor` is handed the run, so that a page's server can do things to it. */
async function compare(pagesFor, ...args) {
  const run = {};
  const twins = await serveTwins(pagesFor(run));
  onTestFinished(twins.close);
  const cwd = scratch({ 'urls.txt': twins.list });
  const { child, ended } = start(
    process.execPath,
    [CLI, '--urls', 'urls.txt', '--concurrency', '1', '--viewports', SMALL, ...args],
    { cwd },
  );
  Object.assign(run, { child, out: join(cwd, 'pageparity-out') });
  const result = { ...(await ended), report: readReport(run.out) };
  return { ...run, ...result, page: pagesOf(result) };
}

describe.skipIf(process.platform === 'win32')('a run', () => {
  it('outlives a killed browser, a crashed tab and an endless script', async () => {
    const kill = (victims) => {
      // One may be gone before its turn, which `kill` forgives.
      spawnSync('kill', ['-9', ...victims.map(({ pid }) => String(pid))]);
    };
    let spinning = [];
    let leftSpinning;
    const { page } = await compare(
      (run) => ({
        browser({ side, visit, pick }) {
          if (side === 'test' && visit === 0) kill(descendantsOf(run.child.pid).reverse());
          return html(pick('500円', '600円'));
        },
        tab: {
          '': () => html('<p>Tea</p>', '', `setTimeout(() => fetch('late'), 8000)`),
          late({ side, visit }) {
            if (side === 'test' && visit === 0) kill(renderersOf(run.child.pid));
            return 'ok';
          },
        },
        endless: {
          '': ({ pick }) =>
            pick(FINE, html('', '', `setTimeout(() => fetch('begin').then(() => { for (;;); }), 1000)`)),
          begin() {
            spinning = renderersOf(run.child.pid);
            return 'ok';
          },
        },
        async last() {
          // Production's renderer stays, idle, for the next page.
          const isOver = () =>
            alive(spinning).length < spinning.length && alive(spinning).every(({ state }) => !state.startsWith('R'));
          leftSpinning = await vi.waitUntil(isOver, 2000).then(
            () => [],
            () => alive(spinning),
          );
          return FINE;
        },
      }),
      '--timeout',
      '2',
    );
    expect(page('browser').edits).toEqual([['changed', '500円', '600円']]);
    expect([page('tab').status, page('last').status]).toEqual(['same', 'same']);
    expect(page('endless').error).toMatchObject({ side: 'test', message: expect.stringMatching(/2 s.*never ends/) });
    expect(spinning).not.toEqual([]);
    expect(leftSpinning).toEqual([]);
  });

  it.each([
    ['SIGINT', /stopped by SIGINT/],
    ['SIGTERM', /stopped by SIGTERM/],
  ])('reports what it has on %s, though a server and a script hang, and leaves no browser', async (signal, why) => {
    let browser;
    const { code, page, out } = await compare(
      (run) => ({
        first: () => FINE,
        second({ side }) {
          if (side === 'production') return { manual: true };
          browser = descendantsOf(run.child.pid);
          run.child.kill(signal);
          return html('', '', 'for (;;);');
        },
        third: () => FINE,
      }),
      '--timeout',
      '600',
    );
    expect([code, page('first').status, page('second').status]).toEqual([2, 'same', 'error']);
    expect(page('third').error.message).toMatch(why);
    expect(readFileSync(join(out, 'report.html'), 'utf8')).toMatch(why);
    expect(browser).not.toEqual([]);
    await vi.waitFor(() => expect(alive(browser)).toEqual([]));
  });

  it('ends at its time limit, even while a host has it wait', async () => {
    const { code, page } = await compare(
      () => ({ busy: () => ({ status: 429, headers: { 'retry-after': '60' } }) }),
      '--time-limit',
      '2',
    );
    expect([code, page('busy').error.message]).toEqual([2, expect.stringContaining('time limit of 2 s')]);
  }, 40_000);

  it.skipIf(!existsSync('/dev/full'))('exits with 2 when the disk fills up', async () => {
    const { code, stderr, page, out } = await compare((run) => ({
      changed({ pick }) {
        const ledger = join(run.out, '.pageparity-files');
        rmSync(ledger);
        symlinkSync('/dev/full', ledger);
        return html(pick('500円', '600円'));
      },
    }));
    expect([code, stderr]).toEqual([2, expect.stringContaining('the disk is full')]);
    expect(page('changed').error.message).toContain('the disk is full');
    expect(readdirSync(join(out, 'images'))).toEqual([]);
  });

  it('keeps to `host-concurrency` and `Retry-After`, and tries a dropped connection again', async () => {
    const asked = [];
    const load = { now: 0, most: 0 };
    const slow = ({ side, response }) => {
      if (side === 'test') return FINE;
      asked.push(Date.now());
      load.most = Math.max(load.most, ++load.now);
      response.on('close', () => load.now--);
      return asked.length === 1 ? { status: 429, headers: { 'retry-after': '2' } } : { body: FINE, delay: 200 };
    };
    const dropped = ({ side, visit, request }) =>
      side === 'test' && visit === 0 ? { manual: request.socket.destroy() } : FINE;
    const { code } = await compare(
      () => ({ a: slow, b: slow, c: slow, dropped }),
      ...['--concurrency', '3', '--host-concurrency', '1'],
    );
    expect([code, load.most, asked.length]).toEqual([0, 1, 4]);
    expect(asked[1] - asked[0]).toBeGreaterThanOrEqual(2000);
  });
});
