// Made-up reports for the tests of what renders them.
import { PNG } from 'pngjs';
import { verdictOf } from '../../src/findings/verdict.ts';

export const page = (path, fields = {}) => ({
  production: `https://example.com${path}`,
  test: `https://example.com.test${path}`,
  viewport: 'desktop',
  state: 'default',
  status: 'same',
  ...fields,
});

export const failedPage = (path, message = 'The test side answered 500.') =>
  page(path, { status: 'error', error: { side: 'test', message } });

export const PRICE = { before: '3,980円', after: '4,980円', context: { leading: '月額 ', trailing: '（税込）' } };

export const changedPage = (path, name = path.slice(1)) =>
  page(path, {
    status: 'changed',
    content: {
      changes: [{ kind: 'changed', selector: '.price', ...PRICE }],
      numbers: { removed: ['3,980'], added: ['4,980'] },
    },
    visual: {
      diffPixels: 96,
      diffRatio: 0.00004,
      sizes: { production: { width: 1280, height: 1800 }, test: { width: 1280, height: 1860 } },
      regions: [{ kind: 'changed', x: 300, y: 400, width: 12, height: 18 }],
      images: {
        production: `images/${name}-production.png`,
        test: `images/${name}-test.png`,
        diff: `images/${name}-diff.png`,
      },
    },
  });

export const finding = (pages, fields = {}) => ({
  id: 'a1b2c3',
  kind: 'number',
  summary: 'production: 3,980円 → test: 4,980円',
  ...PRICE,
  pages,
  ...fields,
});

export const crops = (name) => ({ production: `images/${name}-before.png`, test: `images/${name}-after.png` });

export function report(pages, findings = []) {
  const verdict = ['error', 'changed'].find((status) => pages.some((each) => each.status === status)) ?? 'same';
  const run = { version: '1.2.3', startedAt: '2026-03-04T05:06:07.000Z', durationMs: 4200, browser: 'chromium 156' };
  return { schemaVersion: 1, verdict, run, pages, findings };
}

/** Every string that a page or a URL list can influence holds `text`. */
export function reportFullOf(text) {
  const change = { before: text, after: text, selector: text, context: { leading: text, trailing: text } };
  const changed = {
    ...changedPage('/a', text),
    production: text,
    test: `https://example.com.test/${text}`,
    viewport: text,
    state: text,
    content: { changes: [{ kind: 'changed', ...change }], numbers: { removed: [text], added: [text] } },
    noise: [{ selector: text }],
    notes: [{ kind: 'limit', side: 'test', message: text }],
  };
  const found = finding([0], { ...change, id: text, summary: text, example: { page: 0, crops: crops(text) } });
  return report([changed, failedPage(`/${text}`, text), page(`/${text}`)], [found]);
}

/** A small PNG whose bytes follow from `name`; all of one width have the same length. */
export function pngOf(name, width = 40) {
  const png = new PNG({ width, height: 10 });
  png.data.fill(name);
  return PNG.sync.write(png, { deflateLevel: 0 });
}

export const inJapanese = (given) => ({ ...given, run: { ...given.run, lang: 'ja' } });

const STEPS = ['open /notes/stack', 'click link "今すぐ読む"', 'expect link "続きから読む"', 'reload'];

export const journey = (name, fields = {}) => ({
  name,
  side: 'test',
  viewport: 'desktop',
  status: 'passed',
  steps: STEPS,
  durationMs: 1200,
  ...fields,
});

export const failedJourney = (name, failure = {}) =>
  journey(name, {
    status: 'failed',
    failure: {
      step: 3,
      expected: 'a visible link "続きから読む"',
      actual: 'there is none',
      nearest: ['今すぐ読む'],
      url: 'https://example.com.test/notes/stack',
      files: { screenshot: 'images/journey-test.png', trace: 'traces/journey.zip' },
      ...failure,
    },
  });

const NEXT = { text: '次のページ', destination: '/notes/stack/2' };

/** A screen that was read. With a confidence, which is made up, the right answer was chosen. */
export const reading = (confidence, fields = {}) => ({
  url: 'https://example.com.test/notes/stack/1',
  options: 8,
  answer: NEXT,
  ...(confidence !== undefined && { model: 'model-b', choice: NEXT, right: true, confidence }),
  ...fields,
});

export const check = (status, reason, production, test, fields = {}) => ({
  id: 'c0ffee',
  page: '/notes/stack/1',
  goal: 'Go on to the next page',
  answer: '/notes/stack/2',
  thresholds: { fail: 0.5, warn: 0.8 },
  status,
  reason,
  readings: { production, test },
  ...fields,
});

const wording = { lost: ['次のページ'], gained: [] };
const refused = reading(undefined, { error: { message: 'The key was refused.' } });
const trend = [0.9, 0.94, 0.62, 0.91, 0.93, 0.57].map((confidence, day) => ({
  at: `2026-03-0${day + 1}T05:06:07.000Z`,
  model: day < 3 ? 'model-a' : 'model-b',
  confidence,
  right: day !== 2,
}));

export const CHECKS = {
  passed: check('passed', undefined, reading(0.93), reading(0.93)),
  dropped: check('warning', 'low-confidence', reading(0.93), reading(0.57), { wording, trend }),
  wrong: check(
    'failed',
    'wrong-choice',
    reading(0.93),
    reading(0.7, { right: false, choice: { text: 'ホーム', destination: '/' } }),
  ),
  missing: check('failed', 'answer-missing', reading(), reading(undefined, { answer: undefined })),
  skipped: check('skipped', 'no-key', reading(), reading()),
  reworded: check('skipped', 'no-key', reading(), reading(), { wording }),
  refused: check('error', 'not-answered', refused, refused),
};

export function withParts(given, journeys, checks, gates = true) {
  const calls = checks?.filter(({ readings }) => readings.test?.model).length;
  const clarity = checks && { gates, checks, calls, tokens: { input: 600 * calls, output: 4 * calls } };
  const whole = { ...given, journeys, clarity };
  return { ...whole, verdict: verdictOf(whole) };
}

/** Every string of a journey or a check that a page, a config file or Jev can influence holds `text`. */
export function partsFullOf(text) {
  const option = { text, destination: text };
  const files = { screenshot: text, trace: text };
  const failed = failedJourney(text, { step: 1, expected: text, actual: text, nearest: [text], url: text, files });
  const read = { url: text, model: text, answer: option, choice: option, leftOut: { count: 2, texts: [text] } };
  const own = { page: text, goal: text, answer: text, wording: { lost: [text], gained: [text] } };
  const point = (model) => ({ at: text, model, confidence: 0.5, right: false });
  const unread = reading(undefined, { error: { message: text } });
  return [
    [
      { ...failed, steps: [text], viewport: text },
      journey(text, { status: 'error', error: { message: text } }),
      journey(text),
    ],
    [
      check('failed', 'wrong-choice', unread, reading(0.6, { ...read, right: false }), {
        ...own,
        trend: ['a', text].map(point),
      }),
      check('failed', 'answer-missing', reading(0.9, read), reading(undefined, { answer: undefined }), own),
      check('error', 'not-answered', unread, unread, own),
      check('error', 'not-read', unread, unread, own),
    ],
  ];
}

export const reportAndPartsFullOf = (text) => withParts(reportFullOf(text), ...partsFullOf(text));
