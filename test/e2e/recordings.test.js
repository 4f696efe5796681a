import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pageparity, readReport, SMALL } from '../support/cli.js';
import { compareTwins, html } from '../support/twins.js';

const SECRET = 'kT9vQ2mX7pL4wZ8rB5nC3dF6';
/** So long that the secret lies across the place where a label, a name or a link is cut. */
const around = (length) => `${'w'.repeat(length)} ${SECRET}`;

describe('a run that keeps its recordings', () => {
  const run = compareTwins(
    {
      label: ({ pick }) =>
        html(`Tea ${pick('', [18, 88].map((length) => `<hr title="${around(length)}"><p>And</p>`).join(''))}`),
      link: ({ pick }) => html(`<a href="/${pick('tin', around(104).replace(' ', '/'))}">Tin</a>`),
      rule: ({ pick }) =>
        html('<p>Tea</p>', `p::after { content: "${pick('', `${around(45)}`)}"; color: transparent }`),
      stamp: ({ side, visit }) =>
        html(`<p>Served as ${side}${visit} for your tea</p><a href="/?token=unlisted-${side}${visit}">Home</a>`),
      down: ({ pick }) => pick(html('Tea'), { status: 500 }),
    },
    {
      args: ['--keep-recordings', '--viewports', SMALL],
      files: { 'pageparity.yml': `auth: { test: { headers: { x-api-key: "\${KEY}" } } }` },
      env: { KEY: SECRET },
    },
  );
  const withoutBrowser = (...args) => pageparity(args, { cwd: run.cwd, env: { CHROME_PATH: '/nowhere' } });

  test('writes no part of a secret, into the recordings or anywhere else', () => {
    const files = readdirSync(run.out, { recursive: true }).filter((name) => /\.(json|html)$/.test(name));
    const written = [run.output, ...files.map((name) => readFileSync(join(run.out, name), 'utf8'))].join('\n');
    expect(run.report.pages.map(({ status }) => status)).toEqual(['changed', 'changed', 'changed', 'same', 'error']);
    expect(files).toContain('recordings/5.json');
    expect(written).not.toContain(SECRET.slice(0, 6));
    expect(written).not.toContain('unlisted-');
  });

  test('is replayed to the same result, with no browser and no site', async () => {
    run.twins.close();
    const { code } = await withoutBrowser('replay', 'pageparity-out');
    const { pages, findings } = readReport(join(run.out, 'replay'));
    expect([code, pages, findings]).toEqual([run.code, run.report.pages, run.report.findings]);
  });

  test('a replay of damaged or missing recordings says what to do', async () => {
    writeFileSync(join(run.out, 'recordings/2.json'), '{"format":');
    expect(await withoutBrowser('replay', 'pageparity-out')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('2.json is damaged, or was written by another version. Record it again.'),
    });
    expect((await withoutBrowser('replay', '.')).stderr).toContain('has no recordings');
  });
});
