// The one test that calls the real Jev. It costs one call.
import { expect, test } from 'vitest';
import { connect } from '../../src/clarity/jev.ts';
import { sheetOf } from '../support/screens.js';

const { env } = process;
const isLive = env.TYPESAFE_API_KEY?.trim() && !env.TYPESAFE_BASE_URL?.trim();

test.runIf(isLive)('Jev finds the link to the next page among Japanese options', async () => {
  const { question, offered } = sheetOf(
    [
      ['ホーム', '/'],
      ['お問い合わせ', '/contact'],
      ['次のページ', '/notes/2'],
    ],
    { goal: 'Go on to the next page of this note', answer: '/notes/2' },
  );
  const redact = (text) => text.replaceAll(env.TYPESAFE_API_KEY.trim(), '***');
  const reply = await connect({ env, timeout: 30, signal: new AbortController().signal, redact })(question);
  expect(offered.get(reply.label)?.isRight).toBe(true);
  expect(reply.model).toMatch(/jev/i);
  expect(reply.tokens.input).toBeGreaterThan(0);
});
