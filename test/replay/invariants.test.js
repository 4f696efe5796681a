// What must hold on every recorded page, whatever the page is about.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { sameScreenshot } from '../../src/compare/pixels/picture.ts';
import { KINDS } from '../../src/findings/kinds/index.ts';
import { replayPage } from '../../src/run/recordings/replay.ts';
import { replayedLoads } from '../../src/run/recordings/replay-page.ts';
import { ROOT } from '../support/cli.js';
import { isSkipped, recordingsOf } from '../support/replay.js';

const PAGES = readdirSync(join(ROOT, 'test/fixtures/recordings'))
  .sort()
  .flatMap((file) => {
    const { pages, pictures } = recordingsOf(file.split('.')[0]);
    return pages.map((stored) => ({ stored, read: (name) => pictures.get(name) }));
  });
const outcomeOf = ({ stored, read }, setup) =>
  replayPage({ ...stored, setup: { ...stored.setup, ...setup } }, read, (name) => name);
const anyPage = fc.nat(PAGES.length - 1).map((index) => PAGES[index]);

afterEach(() => vi.restoreAllMocks());

test('wherever the shortcut says same, the pictures are equal', async () => {
  let checked = 0;
  for (const { stored, read } of PAGES.filter(({ stored }) => !stored.setup.only && isSkipped(stored.loads[0]))) {
    const pair = await replayedLoads(stored, read)(0);
    const [production, test] = await Promise.all([pair.production.record(true), pair.test.record(true)]);
    expect(sameScreenshot(production.screenshot, test.screenshot), stored.setup.page.test).toBe(true);
    checked++;
  }
  expect(checked).toBeGreaterThan(0);
});

test('a page whose pictures or words differ has a finding, or lists what was set aside', async () => {
  await fc.assert(
    fc.asyncProperty(anyPage, fc.constantFrom(0, 0.001, 1), async (page, maxDiffRatio) => {
      const { result, findings } = await outcomeOf(page, { maxDiffRatio, isOneOff: true });
      fc.pre(result.status !== 'error');
      expect(findings.length > 0).toBe(result.status === 'changed');
      if (result.visual?.diffPixels || result.content?.changes.length)
        expect(findings.length + (result.setAside?.length ?? 0)).toBeGreaterThan(0);
    }),
    { seed: 13, numRuns: 40 },
  );
});

test('an explanation that throws, or that finds nothing, changes no status and leaves no change untold', async () => {
  const hooks = KINDS.flatMap((kind) =>
    ['find', 'findLate', 'tell', 'tellAlone'].filter((hook) => kind[hook]).map((hook) => [kind, hook]),
  );
  const throwing = () => {
    throw new Error('Out of order');
  };
  await fc.assert(
    fc.asyncProperty(anyPage, fc.subarray(hooks, { minLength: 1 }), fc.boolean(), async (page, broken, throws) => {
      vi.restoreAllMocks();
      const sound = await outcomeOf(page);
      for (const [kind, hook] of broken) vi.spyOn(kind, hook).mockImplementation(throws ? throwing : () => []);
      const { result, findings } = await outcomeOf(page);
      // What is left unexplained is reloaded and explored, which the recording may not have been.
      fc.pre(result.error?.messages.message.id !== 'error.not-recorded');
      expect([result.status, result.setAside]).toEqual([sound.result.status, sound.result.setAside]);
      expect(findings.length > 0).toBe(result.status === 'changed');
    }),
    { seed: 14, numRuns: 30 },
  );
});

test('a failed search for causes is noted, and its change is told as unexplained', async () => {
  const page = PAGES.find(({ stored }) => stored.setup.page.test.endsWith('/tinted/'));
  const answers = Object.entries(page.stored.loads[0].test.answers).filter(
    ([question]) => !question.includes('rulesOf'),
  );
  const [first, ...later] = page.stored.loads;
  const loads = [{ ...first, test: { ...first.test, answers: Object.fromEntries(answers) } }, ...later];
  expect(await outcomeOf({ ...page, stored: { ...page.stored, loads } })).toMatchObject({
    result: { status: 'changed', notes: [{ message: expect.stringContaining('The search for causes was cut short') }] },
    findings: [{ kind: 'visual', summary: 'heading "Teas" looks different; no cause was found' }],
  });
});
