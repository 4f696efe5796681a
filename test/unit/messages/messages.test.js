import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  crashFailure,
  downloadFailure,
  httpFailure,
  networkFailure,
  timeoutFailure,
} from '../../../src/capture/failure.ts';
import { textFinding } from '../../../src/findings/kinds/text.ts';
import { findingOf } from '../../../src/findings/occurrence.ts';
import { mapWords, say } from '../../../src/messages/message.ts';
import { english, render } from '../../../src/messages/render.ts';
import { describeStep } from '../../../src/model/steps.ts';
import { localisedFinding } from '../../../src/report/localise.ts';
import { onBothSides } from '../../../src/run/page/failure.ts';
import { Results } from '../../../src/run/results/results.ts';

const link = (words) => say('element.with-words', { name: say('noun.link'), words });

test.each([
  [
    say('breakage.overlapped', { victim: link('a" now overlaps "b'), other: '.c' }),
    'link "a" now overlaps "b" now overlaps .c',
    'リンク「a" now overlaps "b」が .c と重なっています',
  ],
  [
    say('finding.text', { before: '円', after: '{before} $&' }),
    'production: 円 → test: {before} $&',
    '本番: 円 → テスト: {before} $&',
  ],
  [say('error.login-page', { landings: ['A', 'B'] }), /^A and B, which/, /^A、B転送/],
  [
    describeStep({ action: 'click', target: { role: 'link', containing: 'Tea', nth: 2, within: { selector: 'nav' } } }),
    'click link containing "Tea" (no. 2) within nav',
    'nav 内の「Tea」を含む link（2番目）をクリック',
  ],
])('%j is rendered in each language', (message, en, ja) => {
  const matching = (expected) => (typeof expected === 'string' ? expected : expect.stringMatching(expected));
  expect([english(message), render(message, 'ja')]).toEqual([matching(en), matching(ja)]);
});

test('page text stays as it is, however much it looks like our own phrases', () => {
  const phrases = ['production: ', ' → test: ', '"', ' and 2 more', 'none', '{after}', '$&', '円', ' '];
  const text = fc.array(fc.constantFrom(...phrases), { minLength: 1, maxLength: 5 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const { summary } = localisedFinding(findingOf(textFinding({ kind: 'changed', before, after })), 'ja');
      expect(summary).toBe(`本番: ${before} → テスト: ${after}`);
    }),
    { seed: 6, numRuns: 300 },
  );
});

test.each([
  { id: 'from.a-later-release' },
  { id: 'constructor' },
  { id: 'finding.step', values: { side: 'preview', step: 'x' } },
  { id: 'finding.text', values: { before: 'a' } },
])('a report that holds %j shows its English there', (summary) => {
  expect(localisedFinding({ kind: 'text', summary: 'As written', messages: { summary } }, 'ja').summary).toBe(
    'As written',
  );
});

describe('a secret', () => {
  const redact = (text) => text.replace(/hunter2|test/g, '***');
  const message = say('finding.step', { side: 'test', step: say('list', { items: [link('hunter2'), 'a hunter2'] }) });

  test('is masked at any depth, and a choice that happens to spell it is kept', () => {
    expect(english(mapWords(message, redact))).toBe('only test has a target for: link "***", a ***');
  });

  test('is masked in a report whatever its slot is called', () => {
    const summary = say('failure.busy', { side: 'test', origin: 'o', status: 'hunter2', how: message });
    expect(JSON.stringify(new Results([], redact).withoutSecrets({ messages: { summary } }))).not.toContain('hunter2');
  });
});

describe('a failure', () => {
  const url = 'https://example.com.test/a';
  const codes = [
    'NAME_NOT_RESOLVED',
    'CONNECTION_REFUSED',
    'CERT_INVALID',
    'SSL_PROTOCOL_ERROR',
    'UNSAFE_PORT',
    'ADDRESS_UNREACHABLE',
    'TOO_MANY_REDIRECTS',
    'EMPTY_RESPONSE',
  ];
  const failures = (side) => [
    ...[401, 404, 418, 500, 599].map((status) => httpFailure(side, url, status)),
    ...codes.flatMap((code) =>
      [url, 'http://example.com/'].map((at) => networkFailure(side, at, `net::ERR_${code}`, true)),
    ),
    timeoutFailure(side, url, 30),
    downloadFailure(side),
    crashFailure(side),
  ];
  const joined = (production, test) =>
    onBothSides((side) => Promise.reject({ production, test }[side])).catch((error) => error);

  test('of either side, or of both, is wholly Japanese', async () => {
    for (const production of failures('production')) {
      expect(render(production.data, 'ja')).toMatch(/^本番/);
      for (const test of failures('test'))
        expect(render((await joined(production, test)).data, 'ja')).not.toMatch(/[a-z]{2,} [a-z]{2,}|production/);
    }
  });

  test.each([
    [crashFailure, /^the browser crashed on the pages of both sides\. It may/],
    [downloadFailure, /^each side sent a download, not a page\. Take this URL off the list\.$/],
    [
      (side) => timeoutFailure(side, `https://${side}.example/`, 5),
      /^production https:..production\.example timed .*\. test https:..test\.example timed/,
    ],
  ])('that both sides have is told once, unless its details differ', async (failure, expected) => {
    expect((await joined(failure('production'), failure('test'))).message).toMatch(expected);
  });
});
