import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planOfFoundPages, writeFoundPages } from '../../../src/run/found-pages.ts';
import { planOf } from '../../support/plan.js';

test('the engine gets the very plan that the Action found, passwords included', () => {
  const urls = ['https://example.com/a https://me:p%40ss%3A100%25@staging.example.com/b', 'https://example.com/c'];
  const flags = { viewports: 'desktop, mobile' };
  const { cwd, ...plan } = planOf({ flags: { ...flags, urls } });
  const found = {
    listedOnlyBy: new Map([['https://example.com/c', 'test']]),
    warnings: [{ id: 'crawl.limit', values: { count: 9 } }],
  };
  const file = join(cwd, 'pages.json');
  writeFoundPages(file, { ...plan, ...found });

  const handed = planOfFoundPages(file, { flags: { ...flags, crawl: 'https://example.com/' }, cwd, env: {} });
  expect(handed.targets).toEqual(plan.targets);
  expect(handed).toMatchObject(found);
  expect(handed.redact('p@ss:100%')).toBe('***');
});
