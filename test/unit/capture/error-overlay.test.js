import { expect, it } from 'vitest';
import { overlayFailure } from '../../../src/capture/error-overlay.ts';
import { Secrets } from '../../../src/config/access/secrets.ts';

it.each([
  ['at the end of its line', 'Bad key ', 'first-half-of-key\nsecond-half'],
  ['for its length', 'word '.repeat(58), 'first-half-of-key-second-half'],
])("an overlay's message shows no part of a secret that is cut %s", (_, before, secret) => {
  const secrets = new Secrets();
  secrets.add(secret);
  const { message } = overlayFailure('test', { tool: 'Vite', text: before + secret }, secrets);
  expect(message).toContain(before);
  expect(message).not.toContain('first');
});
