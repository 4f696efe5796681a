// A stand-in for Jev on loopback. It holds requests to the documented schema and limits. Its answers are made up.
import { json } from 'node:stream/consumers';
import { serve } from './server.js';

export const JEV_KEY = 'stand-in-key-4f9c2b7e61d8';
export const JEV_MODEL = 'stand-in-1';

const MOST_LABELS = 255;
const MOST_TOKENS = 32_000;
const MOST_A_SECOND = 80;

const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const isContent = (value) => typeof value === 'string' || typeof value === 'object';

/** No tokenizer is published: this takes four ASCII characters, or one of any other script, for a token. */
const tokensIn = (body) =>
  Math.ceil([...JSON.stringify(body)].reduce((sum, character) => sum + (character < '\x80' ? 0.25 : 1), 0));

function schemaProblems(body) {
  if (!isRecord(body)) return [[]];
  const { state, questions, model, ...unknown } = body;
  const problems = Object.keys(unknown).map((key) => [key]);
  if (state === null || !isContent(state)) problems.push(['state']);
  if (typeof model !== 'string' || !model) problems.push(['model']);
  if (!isRecord(questions) || !Object.keys(questions).length) return [...problems, ['questions']];
  for (const [name, question] of Object.entries(questions)) {
    const { type, instructions = null, criteria, ...rest } = question ?? {};
    const valid = {
      type: type === 'choice',
      instructions: isContent(instructions),
      criteria: isRecord(criteria) && Object.keys(criteria).length > 0 && Object.values(criteria).every(isContent),
    };
    const wrong = [...Object.keys(valid).filter((key) => !valid[key]), ...Object.keys(rest)];
    problems.push(...wrong.map((key) => ['questions', name, key]));
  }
  return problems;
}

const reply = (status, body, headers) => ({ status, type: 'application/json', body: JSON.stringify(body), headers });

function answerTo(criteria, { choice, confidence, probability }) {
  const labels = Object.keys(criteria);
  const n = labels.length;
  const top = n === 1 ? 1 : (probability ?? ((confidence ?? 1) * (n - 1) + 1) / n);
  return {
    type: 'choice',
    choice,
    confidence: n === 1 ? 1 : Number(((n * top - 1) / (n - 1)).toFixed(6)),
    probabilities: Object.fromEntries(labels.map((label) => [label, label === choice ? top : (1 - top) / (n - 1)])),
  };
}

/**
 * `decide({ state, criteria, labelOf, body, count })` scripts each reply. `state` is { goal, path, title, headings },
 * `criteria` maps labels to descriptions, and `labelOf(textOrPattern)` is the label of the first description that
 * holds it, or `none`. It returns { choice, confidence } or { choice, probability }, from which the rest follows by the
 * documented formula, or anything that `serve` takes, such as { status: 429 } or { manual: true } for no reply.
 *
 * Give `env` to the process under test. `questions` has the valid bodies, `requests` every request.
 */
export async function serveJev(decide = () => ({ choice: 'none' }), { key = JEV_KEY } = {}) {
  const questions = [];
  const times = [];
  const server = await serve(async (request) => {
    if (request.url !== '/v1/systemone') return reply(404, { detail: 'Not Found' });
    if (request.method !== 'POST') return reply(405, { detail: 'Method Not Allowed' });
    const { authorization } = request.headers;
    if (!authorization) return reply(403, { detail: 'Not authenticated' });
    // It repeats the key, as a careless service might.
    if (authorization !== `Bearer ${key}`) return reply(401, { detail: `Invalid key: ${authorization}` });
    times.push(Date.now());
    if (Date.now() - times.at(-MOST_A_SECOND - 1) < 1000)
      return reply(429, { detail: 'Slow down' }, { 'retry-after': 1 });

    const body = await json(request).catch(() => undefined);
    const problems = schemaProblems(body);
    if (problems.length)
      return reply(422, { detail: problems.map((at) => ({ loc: ['body', ...at], msg: 'invalid' })) });
    const [[name, { criteria }]] = Object.entries(body.questions);
    if (Object.keys(criteria).length > MOST_LABELS) return reply(400, { detail: 'Too many labels' });
    if (tokensIn(body) > MOST_TOKENS) return reply(400, { detail: 'Too many tokens' });

    questions.push(body);
    const holds = (description, wanted) => (wanted.test ? wanted.test(description) : description.includes(wanted));
    const labelOf = (wanted) => Object.keys(criteria).find((label) => holds(criteria[label], wanted)) ?? 'none';
    const decision = await decide({ state: body.state, criteria, labelOf, body, count: questions.length });
    if (!('choice' in decision)) return decision;
    return reply(200, {
      model: JEV_MODEL,
      answers: { [name]: answerTo(criteria, decision) },
      usage: { input_tokens: tokensIn(body), output_tokens: 1 },
    });
  });
  return { ...server, questions, env: { TYPESAFE_API_KEY: key, TYPESAFE_BASE_URL: server.origin } };
}
