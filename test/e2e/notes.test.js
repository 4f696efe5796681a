// The notes fixture and its three breakages, through the built Action with a real browser and a stand-in for Jev.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { serveSites } from '../../fixtures/sites.mjs';
import { unzip } from '../support/action/artifacts.js';
import { repository } from '../support/action/runner.js';
import { ROOT } from '../support/cli.js';
import { JEV_KEY, JEV_MODEL, serveJev } from '../support/jev.js';

const CONFIG = readFileSync(join(ROOT, 'fixtures/notes/pageparity.yml'), 'utf8');
const [READING] = parse(CONFIG).journeys;
const BOTH_PARTS = { parts: 'journeys, clarity' };
const NEXT = 'Go on to the next page of this note';
const BACK = "Go back to the list of this note's pages";
const IMPOSSIBLE = 'Buy a printed copy of this note';

/** It always chooses well, but is less sure of a card that does not say what it is. The figures are made up. */
function carefulReader({ state, labelOf }) {
  if (state.goal === IMPOSSIBLE) return { choice: 'none', confidence: 0.91 };
  if (state.goal === BACK) return { choice: labelOf('コールスタック'), confidence: 0.88 };
  return { choice: labelOf('/notes/call-stack/2'), confidence: labelOf('次のページ') === 'none' ? 0.57 : 0.93 };
}

/** Every file of a zip and of the zips in it. */
const unpacked = (zip) =>
  Object.entries(unzip(zip)).flatMap(([name, content]) => (name.endsWith('.zip') ? unpacked(content) : [content]));

/**
 * Runs the Action once on a pull request whose test site has `breakage`, and sees that the key is nowhere.
 * `journeys` leaves out the one with a checkpoint, whose difference would fail the step by itself.
 */
async function review(breakage, inputs, { journeys = [READING], reader = carefulReader, key = JEV_KEY } = {}) {
  const [site, jev] = await Promise.all([serveSites(0, breakage), serveJev(reader)]);
  onTestFinished(() => {
    site.close();
    jev.close();
  });
  const { step, github, artifacts, workspace } = await repository({
    'pageparity.yml': stringify({ ...parse(CONFIG.replaceAll(':8080', `:${site.port}`)), journeys }),
  });
  const result = await step({ lang: 'en', ...inputs }, { env: { ...jev.env, TYPESAFE_API_KEY: key } });
  expect(result.outputs['artifact-url'], result.log).toBeTruthy();

  const zip = artifacts.stored.find(({ type }) => type !== 'text/html').content;
  const files = unzip(zip);
  const report = JSON.parse(files['report.json']);
  const historyFile = join(workspace, 'pageparity-clarity.json');
  const history = existsSync(historyFile) ? readFileSync(historyFile, 'utf8') : undefined;
  const comment = github.comments[0].body;
  const container = result.dockerCalls.find(({ command }) => command === 'run');

  const told = [result.log, comment, result.summary, history, ...Object.values(result.outputs)];
  const stored = [...artifacts.stored.map(({ content }) => content), ...unpacked(zip)];
  const given = result.dockerCalls.flatMap(({ args }) => args);
  expect([...told, ...stored, ...given].filter((content) => content?.includes(JEV_KEY))).toEqual([]);

  return {
    ...result,
    jev,
    comment,
    files,
    report,
    history,
    container,
    workspace,
    journeys: report.journeys?.map(({ side, status }) => `${side} ${status}`).sort(),
    checks: report.clarity?.checks.map(({ status, reason }) => [status, reason].join(' ').trim()),
  };
}

test('the healthy site passes, and Jev is not asked unless the workflow says so', async () => {
  const run = await review(undefined, {}, { journeys: parse(CONFIG).journeys });
  expect(run).toMatchObject({ code: 0, checks: undefined, history: undefined });
  expect(run.journeys).toEqual(['production passed', 'test passed', 'test passed']);
  expect(run.outputs).toMatchObject({ verdict: 'same', 'failed-journeys': '0', 'failed-clarity-checks': '0' });
  expect(run.report.pages).toMatchObject([
    { state: 'The contents show what was read before: contents', status: 'same' },
  ]);
  expect(run.jev.requests).toEqual([]);
  expect(run.container.passed).not.toHaveProperty('TYPESAFE_API_KEY');
});

test('a button stuck at 今すぐ読む fails the journey and the step, and no clarity check', async () => {
  const run = await review('stuck-button', BOTH_PARTS, { journeys: [{ ...READING, wait: 2 }] });
  expect(run).toMatchObject({ code: 1, journeys: ['test failed'], checks: ['passed', 'passed', 'passed'] });
  expect(run.outputs).toMatchObject({ verdict: 'changed', 'failed-journeys': '1', 'failed-clarity-checks': '0' });

  const [{ name, failure }] = run.report.journeys;
  expect(failure).toMatchObject({ step: 12, expected: expect.stringContaining('続きから読む') });
  expect(failure.nearest[0]).toContain('今すぐ読む');
  for (const words of [name, 'Step 12 of 14', failure.expected, failure.actual, failure.nearest[0]]) {
    expect(run.comment).toContain(words);
  }
  expect(PNG.sync.read(run.files[failure.files.screenshot]).width).toBe(1280);
  expect(String(unzip(run.files[failure.files.trace])['trace.trace'])).toContain('続きから読む');

  // The sides' questions are identical, so each is asked once.
  expect(run.jev.questions.map(({ state }) => state.goal).sort()).toEqual([IMPOSSIBLE, BACK, NEXT]);
});

test('without 次のページ the journeys pass, and the lower confidence is a warning with both figures', async () => {
  const run = await review('no-next-label', { ...BOTH_PARTS, 'clarity-gate': 'true' });
  expect(run).toMatchObject({
    code: 0,
    journeys: ['test passed'],
    checks: ['warning low-confidence', 'passed', 'passed'],
  });

  const asked = run.jev.questions.filter(({ state }) => state.goal === NEXT).map((body) => JSON.stringify(body));
  expect(asked.map((question) => question.includes('次のページ')).sort()).toEqual([false, true]);
  for (const question of asked) expect(question).toContain('戻り値とフレームの片づけ');
  for (const told of [run.comment, run.summary]) expect(told).toMatch(/0\.93 → 0\.57.*次のページ/);

  // The key goes into the container by name, and the history is written although the checkout is read-only there.
  expect(run.container.env).toContain('TYPESAFE_API_KEY');
  expect(run.container.mounts).toContainEqual(expect.objectContaining({ source: run.workspace, readonly: true }));
  expect(Object.values(JSON.parse(run.history).checks).find(({ goal }) => goal === NEXT).answers).toEqual([
    { at: expect.any(String), model: JEV_MODEL, confidence: 0.57, right: true },
  ]);
});

test('without the breadcrumb its answer is missing, and an impossible goal fails on a link; both only inform', async () => {
  const reader = (question) =>
    question.state.goal === IMPOSSIBLE
      ? { choice: question.labelOf('次のページ'), confidence: 0.99 }
      : carefulReader(question);
  const run = await review('no-breadcrumb', BOTH_PARTS, { reader });
  expect(run).toMatchObject({ code: 0, journeys: ['test passed'] });
  expect(run.checks).toEqual(['passed', 'failed answer-missing', 'failed wrong-choice']);
  expect(run.outputs).toMatchObject({ verdict: 'same', 'failed-journeys': '0', 'failed-clarity-checks': '2' });
  expect(run.comment).toContain('The right answer is missing from the screen: .breadcrumb a');
});

test('with no key the missing breadcrumb is still told, the rest is skipped, and `clarity-gate` fails the step', async () => {
  const inputs = { parts: 'clarity', 'clarity-gate': 'true', container: 'false' };
  const run = await review('no-breadcrumb', inputs, { key: '' });
  expect(run).toMatchObject({ code: 1, checks: ['skipped no-key', 'failed answer-missing', 'skipped no-key'] });
  expect(run.outputs).toMatchObject({ verdict: 'changed', 'failed-clarity-checks': '1' });
  expect(run.comment).toContain('The right answer is missing from the screen: .breadcrumb a');
  expect(run.jev.requests).toEqual([]);
});
