import { expect, test } from 'vitest';
import { parseAccepted } from '../../../src/config/files/accepted-file.ts';
import { planOf, refusalOf } from '../../support/plan.js';

const config = (text) => ({ files: { 'pageparity.yml': `production: https://example.com\n${text}` } });
const nested = (wrap) =>
  Array.from({ length: 12 }, (_, level) =>
    level
      ? `k${level}: &k${level} ${wrap(
          Array(9)
            .fill(`*k${level - 1}`)
            .join(', '),
        )}`
      : 'k0: &k0 { a: b }',
  ).join('\n');

test('one anchor can serve hundreds of pages', () => {
  const rules = '  - { match: /x, ignore: *shared }\n'.repeat(500);
  const text = `pages:\n  - { match: /y, ignore: &shared [.ad] }\n${rules}  - { match: /, ignore: *shared }`;
  expect(planOf(config(text)).targets[0].ignore).toEqual(['.ad']);
});

test.each([
  ['nested aliases', nested((aliases) => `[${aliases}]`), 7],
  ['nested merges', nested((aliases) => `{ <<: [${aliases}] }`), 7],
  ['too many aliases', `ignore:\n  - &a .ad\n${'  - *a\n'.repeat(10_001)}`, 10_004],
])('%s are refused by line, in the config and in the accepted file', (_, text, line) => {
  const message = `:${line}: a file may have up to 10,000 references`;
  expect(refusalOf(config(text))).toContain(`pageparity.yml${message}`);
  expect(() => parseAccepted(`version: 1\n${text}`, 'accepted.yml')).toThrow(`accepted.yml${message}`);
});

test('a merge of something that is no mapping is refused', () => {
  expect(refusalOf(config('ignore: &a .ad\nauth: { <<: *a }'))).toMatch(/^pageparity\.yml: this is not valid YAML/);
});
