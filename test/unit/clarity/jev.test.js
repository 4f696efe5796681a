// The real SDK against the stand-in. Every confidence here is made up.
import { expect, onTestFinished, test, vi } from 'vitest';
import { CallBudget } from '../../../src/clarity/call-budget.ts';
import { connect } from '../../../src/clarity/jev.ts';
import { judgeSide, statusOf } from '../../../src/clarity/judge.ts';
import { english } from '../../../src/messages/render.ts';
import { JEV_KEY, JEV_MODEL, serveJev } from '../../support/jev.js';
import { serveProxy } from '../../support/proxy.js';
import { sheetOf } from '../../support/screens.js';

const CONTROLS = [
  ['ホーム', '/'],
  ['次のページ', '/notes/2'],
];
const questionFor = (goal) => sheetOf(CONTROLS, { goal }).question;

async function interviewWith(decide, { key = JEV_KEY, mostCalls = 100, timeout = 10 } = {}) {
  const jev = await serveJev(decide);
  onTestFinished(jev.close);
  const redact = (text) => text.replaceAll(key, '***');
  const env = { ...jev.env, TYPESAFE_API_KEY: key };
  const ask = connect({ env, timeout, signal: new AbortController().signal, redact });
  return { jev, budget: new CallBudget(ask, mostCalls) };
}

test('no test sees the key of whoever runs it', () => {
  expect(connect({ env: process.env })).toBeUndefined();
});

test.each([
  ['/notes/2', [['次', 0.8]], { status: 'passed' }],
  ['/notes/2', [['次', 0.79]], { status: 'warning', reason: 'low-confidence' }],
  ['/notes/2', [['次', 0.5]], { status: 'warning', reason: 'low-confidence' }],
  ['/notes/2', [['次', 0.49]], { status: 'failed', reason: 'low-confidence' }],
  ['/notes/2', [['ホーム', 0.99]], { status: 'failed', reason: 'wrong-choice' }],
  ['/notes/2', [['nothing', 0.99]], { status: 'failed', reason: 'wrong-choice' }],
  ['none', [['nothing', 0.9]], { status: 'passed' }],
  ['none', [['次', 0.9]], { status: 'failed', reason: 'wrong-choice' }],
  [
    '/notes/2',
    [
      ['次', 0.9],
      ['次', 0.2],
      ['次', 0.85],
    ],
    { status: 'passed' },
  ],
  [
    '/notes/2',
    [
      ['次', 0.9],
      ['ホーム', 0.9],
      ['次', 0.9],
    ],
    { status: 'failed', reason: 'wrong-choice' },
  ],
])('with the answer %s, the replies %j come to %j', async (answer, replies, expected) => {
  const { budget } = await interviewWith(({ labelOf, count }) => {
    const [text, confidence] = replies[count - 1];
    return { choice: labelOf(text), confidence };
  });
  const sheet = sheetOf(CONTROLS, { answer });
  const judged = judgeSide({ sheet, outcome: await budget.put(sheet.question, replies.length) }, answer, {});
  expect(statusOf(judged, { fail: 0.5, warn: 0.8 })).toEqual(expected);
  expect(judged.reading.model).toBe(JEV_MODEL);
  expect(judged.reading.samples).toEqual(replies.length > 1 ? replies.map(([, each]) => each) : undefined);
});

test('the largest questions, and text that the SDK would take for an image, are accepted', async () => {
  const { jev, budget } = await interviewWith();
  const many = (text) => Array.from({ length: 300 }, (_, i) => [text, `/p/${i}`]);
  for (const text of ['a', '𠮷'.repeat(99), `<image:${'0'.repeat(32)}>`]) {
    const { question } = sheetOf(many(text), { headings: Array(500).fill(text) });
    expect(await budget.put(question, 1)).toHaveProperty('replies');
    expect(jev.questions.at(-1)).toEqual(question);
  }
});

test('an identical question is asked once, and the cap counts only real calls', async () => {
  const { jev, budget } = await interviewWith(undefined, { mostCalls: 4 });
  for (const samples of [1, 1, 3, 2])
    expect((await budget.put(questionFor('a'), samples)).replies).toHaveLength(samples);
  expect(await budget.put(questionFor('b'), 2)).toEqual({
    reason: 'call-limit',
    message: { id: 'jev.call-limit', values: { count: 4 } },
  });
  expect(await budget.put(questionFor('c'), 1)).toHaveProperty('replies');
  expect([budget.calls, jev.requests.length, budget.tokens.output]).toEqual([4, 4, 4]);
});

const json = (body) => ({ type: 'application/json', body: JSON.stringify(body) });
const answered = (next) => json({ model: 'm', answers: { next: { type: 'choice', ...next } } });
const atOnce = { 'retry-after-ms': 0 };

test.each([
  ['a refusal', { status: 403, body: JEV_KEY }, 'refused the key (403)'],
  ['a rate limit', { status: 429, headers: atOnce }, 'rate limit'],
  ['a rate limit with a long pause', { status: 429, headers: { 'retry-after': 50 } }, 'rate limit'],
  ['a server error', { status: 503, headers: atOnce }, 'failed with 503'],
  ['a bad request', { status: 422, ...json({ detail: `no\n${JEV_KEY}` }) }, 'question: 422 no ***'],
  ['silence', { manual: true }, 'timed out'],
  ['a reply that is not JSON', { body: '<html>' }, 'malformed'],
  ['an empty reply', { body: '' }, 'malformed'],
  ['an unknown label', answered({ choice: 'constructor', confidence: 1 }), 'answers.next.choice'],
  ['a confidence out of range', answered({ choice: 'none', confidence: 1.2 }), 'answers.next.confidence'],
  ['a confidence in words', answered({ choice: 'none', confidence: '1' }), 'answers.next.confidence'],
])('%s is a clear error on that question only', async (_, reply, words) => {
  const decide = ({ state }) => (state.goal === 'bad' ? reply : { choice: 'none' });
  const isSlow = reply.manual || reply.headers?.['retry-after'];
  const { budget } = await interviewWith(decide, { timeout: isSlow ? 1.5 : 10 });
  const { reason, message } = await budget.put(questionFor('bad'), 1);
  expect([reason, english(message)]).toEqual(['not-answered', expect.stringContaining(words)]);
  expect(await budget.put(questionFor('good'), 1)).toHaveProperty('replies');
});

test('a key that is refused twice is not tried again, and the SDK logs nothing', async () => {
  vi.stubEnv('TYPESAFE_LOG_LEVEL', 'debug');
  const logs = ['debug', 'info', 'warn', 'error', 'log'].map((level) => vi.spyOn(console, level));
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
  const { jev, budget } = await interviewWith(undefined, { key: 'another-key-123456' });
  for (const goal of 'abcde') {
    expect(english((await budget.put(questionFor(goal), 3)).message)).toBe(
      'Jev refused the key (401). Check TYPESAFE_API_KEY.',
    );
  }
  expect(jev.requests).toHaveLength(2);
  for (const log of logs) expect(log).not.toHaveBeenCalled();
});

test('a line break after the key is dropped, and one inside it is told without the key', async () => {
  const trailing = await interviewWith(undefined, { key: `${JEV_KEY}\r\n` });
  expect(await trailing.budget.put(questionFor('a'), 1)).toHaveProperty('replies');
  const { jev, budget } = await interviewWith(undefined, { key: 'first-half\nsecond-half' });
  const { message } = await budget.put(questionFor('a'), 1);
  expect(message).toEqual({ id: 'jev.stray-character' });
  expect(jev.requests).toEqual([]);
});

test.each([
  ['no state', { state: null }, 422],
  ['an unknown field', { temperature: 0 }, 422],
  ['no options', { questions: { next: { type: 'choice', criteria: {} } } }, 422],
  ['256 labels', { questions: { next: { type: 'choice', criteria: { ...Array(256).fill('a') } } } }, 400],
  ['too many tokens', { state: 'あ'.repeat(32_001) }, 400],
])('the stand-in refuses a request with %s', async (_, change, status) => {
  const { jev } = await interviewWith();
  const response = await fetch(`${jev.origin}/v1/systemone`, {
    method: 'POST',
    headers: { authorization: `Bearer ${JEV_KEY}` },
    body: JSON.stringify({ ...questionFor('a'), ...change }),
  });
  expect(response.status).toBe(status);
});

test('Jev is asked through the proxy, and a password that the proxy refuses is not taken for a bad key', async () => {
  const jev = await serveJev();
  onTestFinished(jev.close);
  const proxy = await serveProxy({ 'jev.example': new URL(jev.env.TYPESAFE_BASE_URL).port });
  const ask = (TYPESAFE_BASE_URL, ALL_PROXY) => {
    const env = { TYPESAFE_API_KEY: JEV_KEY, TYPESAFE_BASE_URL, ALL_PROXY };
    return connect({ env, timeout: 10, signal: new AbortController().signal, redact: String })(questionFor('次へ'));
  };
  expect(await ask('http://jev.example', proxy.url)).toMatchObject({ model: JEV_MODEL });
  await expect(ask('https://jev.example', proxy.wrongUrl)).rejects.toThrow('The proxy on the way to Jev wants');
});
