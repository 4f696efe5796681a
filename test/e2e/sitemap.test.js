import { expect, test } from 'vitest';
import { pageparity, SMALL } from '../support/cli.js';
import { site, urlset } from '../support/discover.js';

test('a page that only one sitemap lists fails the run, whether or not the other side still serves it', async () => {
  const page = '<!doctype html><title>Tea</title><p>Sencha';
  const production = await site({
    '/sitemap.xml': urlset(['/both', '/unlisted', 'ftp://files.example/a']),
    '/both': page,
    '/unlisted': page,
  });
  const twin = await site({
    '/sitemap.xml': urlset(['/both', '/new']),
    '/both': page,
    '/unlisted': page,
    '/new': page,
  });
  const sides = ['--production', production.origin, '--test', twin.origin];
  const { code, report, output } = await pageparity([...sides, '--sitemap', '/sitemap.xml', '--viewports', SMALL]);

  expect(report.pages.map((each) => [new URL(each.production).pathname, each.status])).toEqual([
    ['/both', 'same'],
    ['/new', 'error'],
    ['/unlisted', 'changed'],
  ]);
  expect(output).toContain('only production lists it');
  expect(output).toContain('ftp://files.example/a');
  expect(code).toBe(2);
});
