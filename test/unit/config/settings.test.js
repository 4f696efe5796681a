// biome-ignore-all lint/suspicious/noTemplateCurlyInString: config files refer to the environment this way
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { environmentNames } from '../../../src/config/files/config-file.ts';
import { scratch } from '../../support/cli.js';
import { planOf, refusalOf } from '../../support/plan.js';

const PAGE = 'https://example.com/a';
const config = (yaml, rest) => ({ files: { 'pageparity.yml': yaml }, args: [PAGE], ...rest });
const settingsOf = (yaml, rest) => planOf(config(yaml, rest)).settings;

test('one URL is enough', () => {
  const { settings, targets, cwd } = planOf({ args: [PAGE] });
  expect(settings).toMatchObject({ out: join(cwd, 'pageparity-out'), timeout: 30, 'ignore-https-errors': false });
  expect(targets).toEqual([
    {
      production: PAGE,
      test: 'https://example.com.test/a',
      viewport: { name: 'desktop', width: 1280, height: 720, mobile: false },
      state: 'default',
      steps: [],
      explore: expect.arrayContaining(['hover', 'widths', 'dark']),
      ignore: [],
      remove: [],
      ignoreText: [],
      scope: [],
      share: [],
      click: [],
      markup: 'inform',
      maxDiffRatio: 0,
    },
  ]);
});

test('a flag wins over the file, and an empty flag does not', () => {
  const yaml = 'timeout: 5\nonly: visual\nignore: .a\nclick: .b\nignore-https-errors: true';
  const flags = { timeout: '9', only: '', ignore: ['.c'], click: ['\n'], 'ignore-https-errors': false };
  expect(settingsOf(yaml, { flags })).toMatchObject({
    timeout: 9,
    only: 'visual',
    ignore: ['.c'],
    click: ['.b'],
    'ignore-https-errors': false,
  });
});

test('a list takes repeated flags and several lines, and a selector keeps its commas', () => {
  const flags = { ignore: ['.a, .b\r\n\n #c ', '.d'], viewports: 'mobile, 1440×900\nMobile' };
  const { targets } = planOf({ args: [PAGE], flags });
  expect(targets.map(({ viewport }) => viewport.name)).toEqual(['mobile', '1440x900']);
  expect(targets[0].ignore).toEqual(['.a, .b', '#c', '.d']);
});

test('targets come in list order, each URL on every viewport', () => {
  const yaml = 'production: example.com\nurls: [/b/, example.txt, https://example.com/c]\nviewports: [desktop, tablet]';
  const { targets } = planOf({ files: { 'pageparity.yaml': yaml, 'example.txt': '/a' } });
  expect(targets.map(({ production, viewport }) => `${new URL(production).pathname} ${viewport.name}`)).toEqual([
    '/b/ desktop',
    '/b/ tablet',
    '/a desktop',
    '/a tablet',
    '/c desktop',
    '/c tablet',
  ]);
});

test('`production` alone compares that page', () => {
  expect(planOf({ flags: { production: PAGE } }).targets).toMatchObject([{ production: PAGE }]);
});

test('paths start at the config file when set there, and otherwise at the working directory', () => {
  const files = { 'ci/parity.yml': 'urls: urls.txt\nbrowser-path: ../bin/chrome\nout: a', 'ci/urls.txt': PAGE };
  const { settings, cwd } = planOf({ files, flags: { config: 'ci/parity.yml', out: 'b' } });
  expect(settings).toMatchObject({
    urls: [join(cwd, 'ci/urls.txt')],
    'browser-path': join(cwd, 'bin/chrome'),
    out: join(cwd, 'b'),
  });
});

test.each([
  ['', { timeout: 30 }],
  ['# nothing yet\ntimeout:\nonly: ~\npages:', { timeout: 30, pages: [] }],
  ["timeout: '45s'\nmax-diff-ratio: 0.5%", { timeout: 45, 'max-diff-ratio': 0.005 }],
  ['timeout: ４５ #seconds\nignore-https-errors: Yes', { timeout: 45, 'ignore-https-errors': true }],
  ['timeout：\u300045\nignore:\n\u3000- .a\u3000# 広告', { timeout: 45, ignore: ['.a'] }],
  ['ignore: |\n  .a\n  #b', { ignore: ['.a', '#b'] }],
  ['ignore: &both [.a]\nclick: *both', { click: ['.a'] }],
  ['```yaml\ntimeout: 45\n```', { timeout: 45 }],
  [Buffer.from('\ufeffclick: .料金\r\n', 'utf16le'), { click: ['.料金'] }],
  [Buffer.concat([Buffer.from('click: .'), Buffer.from('97bf8be0', 'hex')]), { click: ['.料金'] }],
])('config %# reads as people save it', (yaml, settings) => {
  expect(settingsOf(yaml)).toMatchObject(settings);
});

test.each([
  ['only: visual\nviewport: mobile', ':2: "viewport" is not a known key. Did you mean "viewports"?'],
  ['maxDiffRatio: 0', ':1: "maxDiffRatio" is not a known key. Did you mean "max-diff-ratio"?'],
  ['colour: red', 'The keys here are urls, sitemap,'],
  ['config: other.yml', '"config" is not a known key'],
  ['pages:\n  - match: /a\n    clik: .b', ':3: "clik" is not a known key. Did you mean "click"?'],
  ['pages:\n  - match: /a\n  - click: .b', ':3: match is missing.'],
  ['pages:\n  - match: pricing', ':2: match "pricing" is not a path pattern.'],
  ['viewports:\n  - desktop\n  - phone', ':3: viewports "phone" is not a viewport.'],
  ['viewports: 10x10', 'must be 100 to 7680 pixels'],
  ['\ntimeout: 30000', ':2: timeout "30000" must be a number of seconds'],
  ['max-diff-ratio: 5', 'must be a number from 0 to 1'],
  ['concurrency: 1.5', 'must be a whole number'],
  ['out: [a, b]', ':1: out must be one line of text.'],
  ['ignore:\n  - .a\n  - #today', ':3: YAML reads a value that starts with # as a comment.'],
  ['ignore: #today', ':1: YAML reads a value that starts with # as a comment.'],
  ['ignore: main #today', ':1: YAML reads the rest from " #" as a comment.'],
  ['ignore: “.a”', 'curly quotes'],
  ['resolve: *.test=127.0.0.1', ':1: YAML reads a value that starts with * as a reference.'],
  ['ignore: &loop [*loop]', 'inside the value that it refers to'],
  ['test: {host}.test', ':1: this is not valid YAML'],
  ['click: .a\nclick: .b', ':2: this key is already set above.'],
  ['click:\n\t- .a', ':2: YAML does not allow tabs'],
  [PAGE, ':1: expected "key: value" lines'],
])('%j is refused with its place and cause', (yaml, message) => {
  const refusal = refusalOf(config(yaml));
  expect(refusal).toMatch(/^pageparity\.yml:\d+: /);
  expect(refusal).toContain(message);
});

test('a config file that was asked for must exist', () => {
  expect(refusalOf({ args: [PAGE], flags: { config: 'ci.yml' } })).toMatch(/^ci\.yml: there is no such file/);
});

describe('`pages`', () => {
  const yaml = `
    ignore: .ad
    viewports: mobile
    max-diff-ratio: 0.1
    pages:
      - { match: /a/**, ignore: [.date, .ad], max-diff-ratio: 0.2, viewports: tablet }
      - { match: /b, click: .never }
      - { match: [/x, /a], click: .more, max-diff-ratio: 0.3 }`;

  test('adds selectors and replaces the rest, from top to bottom', () => {
    expect(planOf(config(yaml)).targets).toMatchObject([
      { ignore: ['.ad', '.date'], click: ['.more'], maxDiffRatio: 0.3, viewport: { name: 'tablet' } },
    ]);
  });

  test('leaves alone what an entry does not set', () => {
    expect(planOf(config(yaml, { args: ['example.com/b'] })).targets).toMatchObject([
      { ignore: ['.ad'], click: ['.never'], maxDiffRatio: 0.1, viewport: { name: 'mobile' } },
    ]);
  });

  test('never replaces a flag', () => {
    expect(planOf(config(yaml, { flags: { 'max-diff-ratio': '0' } })).targets).toMatchObject([{ maxDiffRatio: 0 }]);
  });

  test.each([
    ['/', ['/', '/?a=1'], ['/a']],
    ['/pricing', ['/pricing', '/pricing/?plan=pro'], ['/pricing/team', '/a/pricing']],
    ['/stores/*', ['/stores/kyoto'], ['/stores', '/stores/kyoto/map']],
    ['/news/**', ['/news', '/news/2025/sale'], ['/newsletter']],
    ['/**/edit', ['/edit', '/a/b/edit'], ['/credit']],
    ['*.html', ['/a.html', '/docs/a.html'], ['/a.htm', '/axhtml']],
    ['/料金/(a)', ['/%E6%96%99%E9%87%91/(a)'], ['/料金/a', '/%97%BF']],
  ])('the pattern %s matches %j and not %j', (pattern, matching, others) => {
    const isMatch = (path) =>
      planOf(config(`pages: { match: '${pattern}', click: .x }`, { args: [`example.com${path}`] })).targets[0].click
        .length > 0;
    expect([...matching, ...others].filter(isMatch)).toEqual(matching);
  });
});

describe('the environment', () => {
  test('fills values, and only those of the file', () => {
    const yaml = 'test: https://pr-${PR}.example.com # ${UNSET}\ntimeout: ${PR}\nignore: a[b="$${PR}"]';
    expect(settingsOf(yaml, { env: { PR: '7' }, flags: { click: '${PR}' } })).toMatchObject({
      test: 'https://pr-7.example.com',
      timeout: 7,
      ignore: ['a[b="${PR}"]'],
      click: ['${PR}'],
    });
  });

  test.each([
    ['${STAGING}', {}, 'pageparity.yml:1: test "${STAGING}" needs the environment variable STAGING, which is not set.'],
    ['${STAGING}', { STAGING: '' }, 'which is empty'],
    ['${{ secrets.STAGING }}', {}, 'not of the form ${NAME}'],
  ])('%s with %j is a clear error', (value, env, message) => {
    expect(refusalOf(config(`test: ${value}`, { env }))).toContain(message);
  });

  test.each([
    'GITHUB_TOKEN',
    'github_token',
    'GH_TOKEN',
    'GH_ENTERPRISE_TOKEN',
    'ACTIONS_RUNTIME_TOKEN',
    'INPUT_TOKEN',
  ])('%s is refused', (name) => {
    const input = config(`test: https://example.org/\${${name}}`, { env: { [name]: 'secret' } });
    expect(refusalOf(input)).toContain(`uses ${name}, but GitHub's tokens`);
  });

  test.each([
    'timeout: ${VALUE}',
    'test: ${VALUE}',
    'resolve: ["${VALUE}"]',
    'urls: ${VALUE}',
    'urls: http://127.0.0.1/${VALUE}',
    'production: http://127.0.0.1/${VALUE}',
    'pages: { match: /a, viewports: "${VALUE}" }',
  ])('an error about `%s` does not show the value', (yaml) => {
    const refusal = refusalOf(config(yaml, { args: [], env: { VALUE: 'hunter2' } }));
    expect(refusal).toContain('${VALUE}');
    expect(refusal).not.toContain('hunter2');
  });

  test('the names that a config file uses can be listed without their values', () => {
    const yaml = 'test: ${A}/${B}${A} # ${COMMENT}\npages:\n  - click: ${C} $${LITERAL} ${GITHUB_TOKEN}';
    expect(environmentNames(undefined, scratch({ 'pageparity.yml': yaml }))).toEqual(['A', 'B', 'C']);
    expect(environmentNames(undefined, scratch())).toEqual([]);
  });
});

test.each([
  ['', {}, [12]],
  ['explore: false', {}, [undefined]],
  ['explore: [dark, Hover]', {}, [2]],
  ['explore: false', { explore: 'hover,print' }, [2]],
  ['pages: [{ match: /a, explore: off }]', {}, [undefined]],
  ['viewports: [desktop, 1440x900, mobile]', {}, [12, 11, 9]],
  ['pages: [{ match: /a, states: { menu: [{ click: .menu }] } }]', {}, [12, undefined]],
  ['only: content', {}, [undefined]],
])('the parts to explore follow the option, the viewport and the state: %s %o', (config, flags, counts) => {
  const { targets } = planOf({ args: [PAGE], flags, files: { 'pageparity.yml': config } });
  expect(targets.map(({ explore }) => explore?.length)).toEqual(counts);
});

test('a mistyped part of explore is refused with the one that was meant', () => {
  expect(refusalOf({ args: [PAGE], flags: { explore: 'hovre' } })).toMatch(
    /must be true, false, or any of .*Did you mean "?`?hover/,
  );
});
