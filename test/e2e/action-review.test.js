// The built Action around a scripted engine: annotations, and accepting by comment.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderJunit } from '../../src/report/junit.ts';
import { unzip } from '../support/action/artifacts.js';
import { refusal } from '../support/action/github.js';
import { page, report } from '../support/action/reports.js';
import { repository, scriptedEngine } from '../support/action/runner.js';
import { scratch } from '../support/cli.js';

const FILES = { 'urls.txt': 'https://shop.example/\n' };
const DIRECT = { urls: 'urls.txt', container: 'false' };
const banner = { id: '0123456789', kind: 'added', summary: 'A new banner', pages: [0] };
const changed = (path) => page(path, { status: 'changed' });
const finds = (pages, ...findings) => ({ engine: scriptedEngine({ report: report(pages, findings) }) });
const onHome = finds([changed('/')], banner);

async function afterFirstRun(run = onHome) {
  const repo = await repository(FILES);
  await repo.step(DIRECT, run);
  return { ...repo, text: /`(\/pageparity accept .*?)`/.exec(repo.github.comments[0].body)[1] };
}

test('the pasted line accepts a change on later runs, in junit.xml too, but not on another page', async () => {
  const { step, github, artifacts, text } = await afterFirstRun();
  github.addComment('maintainer', `> Intended?\r\n\r\nYes.\r\n${text} for the sale`);
  const junit = renderJunit(report([changed('/')], [banner]), () => undefined);
  const engine = `${onHome.engine} writeFileSync(out + '/junit.xml', ${JSON.stringify(junit)});`;
  const { code, outputs } = await step({ ...DIRECT, junit: 'true' }, { engine });
  expect(code).toBe(0);
  expect(outputs).toMatchObject({ verdict: 'same', findings: '0', 'accepted-findings': '1' });
  expect(github.comments[0].body).toMatch(/1 accepted change.*A new banner.*by maintainer: for the sale/s);
  expect(JSON.parse(readFileSync(outputs['json-path'], 'utf8')).verdict).toBe('same');
  const files = unzip(artifacts.stored.findLast(({ name }) => name === 'pageparity').content);
  expect([junit, files['junit.xml']].map((xml) => xml.includes('<failure'))).toEqual([true, false]);

  const spread = await step(DIRECT, finds([changed('/'), changed('/b')], { ...banner, pages: [0, 1] }));
  expect(spread.code).toBe(1);
  expect(spread.summary).toContain('have changed since a comment accepted it');
});

test('a removed page is accepted in the same way', async () => {
  const error = { side: 'test', status: 404, message: 'test answered 404.' };
  const gone = page('/old', { status: 'error', error });
  const { absenceOf } = await import('../../src/findings/kinds/page.ts');
  error.id = absenceOf(gone).id;
  const { step, github, text } = await afterFirstRun(finds([gone]));
  github.addComment('maintainer', text);
  expect((await step(DIRECT, finds([gone]))).code).toBe(0);
});

test('readers, unmatched, bots, quotes and code accept nothing', async () => {
  const { step, github, text } = await afterFirstRun();
  for (const login of ['reader', 'stranger', 'helper[bot]']) github.addComment(login, text);
  const shown = [
    `> ${text}`,
    `> Type\n${text}`,
    `~~~\n${text}\n~~~`,
    `\`${text}\``,
    `<!--\n${text}\n-->`,
    `Not ${text}`,
  ];
  for (const body of shown) github.addComment('maintainer', body);
  expect(await step(DIRECT, onHome)).toMatchObject({ code: 1, warnings: '', outputs: { 'accepted-findings': '0' } });
});

test('when permissions cannot be read, the change fails and the result is still told', async () => {
  const { step, github, text } = await afterFirstRun();
  github.addComment('maintainer', text);
  github.intercept = (id, perform) => (id.includes('permission') ? refusal(403, 'Forbidden') : perform());
  const { code, warnings, summary } = await step(DIRECT, onHome);
  expect(code).toBe(1);
  expect(warnings).toContain('nothing is accepted by comment');
  expect(summary).toContain('A new banner');
});

test('known differences and stale entries are folded, and their files reach the container', async () => {
  const known = report([page('/')], [{ ...banner, alreadyDifferent: true, alreadyDifferentOn: [0] }]);
  known.stale = [{ id: 'abcdefabcd', summary: 'An old price', pages: ['/'] }];
  const folder = scratch({ 'report.json': JSON.stringify(known), 'a.yml': 'version: 1', 'b.yml': 'version: 1' });
  const [baseline, accepted, also] = ['report.json', 'a.yml', 'b.yml'].map((name) => join(folder, name));
  const { step } = await repository(FILES);
  const inputs = { urls: 'urls.txt', baseline, accepted, 'also-accepted': also };
  const { outputs, summary, dockerCalls } = await step(inputs, { engine: scriptedEngine({ report: known }) });
  expect(outputs).toMatchObject({ findings: '0', 'already-different-findings': '1' });
  expect(summary).toMatch(/<summary>1 already different.*A new banner.*no longer found.*An old price.*--prune/s);
  const mounted = dockerCalls.at(-1).mounts.map(({ source }) => source);
  expect(mounted).toEqual(expect.arrayContaining([baseline, accepted, also]));
});

test("lines of the test side are annotated, in a container job too, within the runner's limit and as text only", async () => {
  const { step, workspace } = await repository({ ...FILES, 'src/app.css': 'a { top: 0 }\n'.repeat(12) });
  for (const args of ['init -q', 'add .']) execFileSync('git', args.split(' '), { cwd: workspace });
  const findings = Array.from({ length: 12 }, (_, n) => {
    const source = { file: '/app.css', line: n + 1, text: 'a { top: 0 }', side: n ? 'test' : 'production' };
    return { ...banner, id: `${n}`, summary: 'top\n::warning::page', style: { properties: [], source } };
  });
  // Git then takes the checkout for another user's, as it is in a `container:` job.
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
  const { log, warnings } = await step(DIRECT, { ...finds([changed('/')], ...findings), env });
  const lines = [...log.matchAll(/^::error .*file=src\/app.css,line=(\d+)::/gm)].map(([, line]) => Number(line));
  expect(lines).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(warnings).toBe('');
});
