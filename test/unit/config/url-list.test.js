import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/model/input-error.ts';
import { scratch } from '../../support/cli.js';
import { planOf, refusalOf } from '../../support/plan.js';

const list = (content, flags) => ({ files: { 'urls.txt': content }, flags: { urls: 'urls.txt', ...flags } });
const pairsOf = (content, flags) =>
  planOf(list(content, flags)).targets.map((target) => [decodeURI(target.production), decodeURI(target.test)]);

const A = 'https://example.com/a';
const B = 'https://stg.example.com/b';
const TWIN = 'https://example.com.test/a';

describe('a list reads like a clean one', () => {
  test.each([
    ['spaces', `  ${A}   ${B}  `],
    ['a full-width space', `\u3000${A}\u3000${B}\u3000`],
    ['invisible characters', `\u200b${A}\u00a0${B}\ufeff`],
    ['a tab', `${A}\t${B}`],
    ['a comma', `${A},${B}`],
    ['a comma and a space', `${A}, ${B}`],
    ['a semicolon', `${A};${B}`],
    ['a full-width comma', `${A}，${B}`],
    ['empty cells', `,,\n,${A},${B},,\n;;`],
    ['double quotes', `"${A}","${B}"`],
    ['single quotes', `'${A}' '${B}'`],
    ['curly quotes', `“${A}” “${B}”`],
    ['a whole line in quotes', `"${A} ${B}"`],
    ['a whole CSV line in quotes', `"${A},${B}"`],
    ['comments and blank lines', `# pages\n\n  # more\n${A} ${B} # a note, with "quotes"\n\n`],
    ['CRLF', `# pages\r\n${A} ${B}\r\n`],
    ['CR', `# pages\r${A} ${B}\r`],
    ['no scheme', 'example.com/a,stg.example.com/b'],
    ['a full-width scheme and host', `ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｃｏｍ／ａ ${B}`],
    ['a capital scheme and host', `HTTPS://Example.COM/a ${B}`],
    ['duplicates', `${A} ${B}\nexample.com:443/a ${B}`],
    ['a bullet and a code fence', `\`\`\`\n- ${A} ${B}\n\`\`\``],
    ['a header', `Production URL,Test URL\n${A},${B}`],
    ['a header apart by spaces', `production test\n${A} ${B}`],
    ['a Japanese header', `本番\tテスト\n${A}\t${B}`],
    ['a title above the header', `sep=;\nRelease check;\nproduction;test\n${A};${B}`],
    ['the test column first', `staging,live\n${B},${A}`],
    ['name and note columns', `No.,Page,本番URL,検証URL,Notes\n1,"Top, new",${A},${B},"see\nhttps://example.org/9"`],
    ['an unnamed index column', `,production,test\n0,${A},${B}`],
    ['a number sign as a title', `#,production,test\n1,${A},${B}`],
    ['a number sign in a name', `name,production,test\nPlan #2,${A},${B}`],
    ['a comment that looks like a header', `# production, test\n${A} ${B}`],
  ])('with %s', (_, content) => {
    expect(pairsOf(content)).toEqual([[A, B]]);
  });

  const text = 'https://example.com/料金\r\n';
  const around = (hex) => Buffer.concat([Buffer.from('https://example.com/'), Buffer.from(hex, 'hex')]);
  test.each([
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`), '料金'],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le'), '料金'],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16(), '料金'],
    ['UTF-16LE with no BOM', Buffer.from(text, 'utf16le'), '料金'],
    ['UTF-16BE with no BOM', Buffer.from(text, 'utf16le').swap16(), '料金'],
    ['Shift_JIS', around('97bf8be0'), '料金'],
    ['Shift_JIS with one kanji', around('967b'), '本'],
    ['Shift_JIS with one kanji after a letter', around('54967b'), 'T本'],
    ['EUC-JP', around('cec1b6e2'), '料金'],
    ['Windows-1252', around('636166e973'), 'cafés'],
    ['Windows-1252 beyond Latin-1', around('636166e92f80'), 'café/€'],
  ])('in %s', (_, bytes, path) => {
    expect(pairsOf(bytes)).toEqual([[`https://example.com/${path}`, `https://example.com.test/${path}`]]);
  });
});

test.each([
  'https://example.com/map/35.6,139.7',
  'https://example.com/a;jsessionid=1',
  'https://example.com/a?ids=1,2,3&x=a;b',
  'https://example.com/a?fields=user.name,user.mail',
  'https://example.com/#/route',
  "https://example.com/it's",
  'https://example.com/春、夏',
  'https://example.com/ＡＢＣ',
  'https://example.com/web/2020/https://example.org/',
])('%s stays one URL', (url) => {
  expect(pairsOf(url).map(([production]) => production)).toEqual([url]);
});

test('pages keep their order, and a row may leave its test cell empty', () => {
  expect(pairsOf(`production,test\n${B},${A}\n${A},\n${A}`)).toEqual([
    [B, A],
    [A, TWIN],
  ]);
});

test.each([
  ['htps://example.com/a', 'urls.txt:1: "htps://example.com/a" is not an http or https URL.'],
  ['https//example.com/test', 'urls.txt:1: "https//example.com/test" is not an http or https URL.'],
  [`pages/about\n${A}`, 'urls.txt:1: "pages/about" is not an http or https URL.'],
  [`# list\n\n${A}\nftp://example.com/`, 'urls.txt:4: "ftp://example.com/" is not an http'],
  [`${A},htp://localhost:3000/a`, 'urls.txt:1: "htp://localhost:3000/a" is not an http'],
  ['https://example.com:99999/', 'check its host name and port'],
  ['https://https://example.com/', 'check its host name and port'],
  ['https://example.com/my file.pdf', '"file.pdf" is not a test URL'],
  [`${A} ${B} ${TWIN}`, `"${TWIN}" is one too many`],
  ['/pricing', '"/pricing" is a path. Write the whole URL, or set `production`'],
  [`production,test\n${A},${B}\n,${B}`, 'urls.txt:3: this row has no production URL.'],
  [`production,test\n${A},soon`, 'urls.txt:2: "soon" is not a test URL'],
  ['', 'urls.txt: the list is empty.'],
  ['# nothing yet\nURL\n', 'urls.txt: the list is empty.'],
  [Buffer.from('504b0304140000000800', 'hex'), 'urls.txt: this is not a plain text file.'],
])('%j is refused with its place and cause', (content, message) => {
  expect(refusalOf(list(content))).toContain(message);
});

test('bad lines are reported together, up to ten', () => {
  const lines = refusalOf(list('htps://example.com\n'.repeat(25))).split('\n');
  expect(lines).toHaveLength(11);
  expect(lines.slice(-2)).toEqual([expect.stringMatching(/^urls\.txt:10: /), '… and 15 more.']);
});

test('a missing list is named as it was given', () => {
  expect(refusalOf({ flags: { urls: 'lists/shop.txt' } })).toMatch(/^lists\/shop\.txt: there is no such file\./);
});

test('a password in a bad line is not printed', () => {
  expect(refusalOf(list('htps://ann:hunter2@example.com/'))).toContain('"htps://***@example.com/"');
});

test('any separator, quoting and line ending give the same pages', () => {
  const path = fc.stringMatching(/^[a-z0-9料金,;=-]{0,8}[a-z]$/);
  const paths = fc.uniqueArray(path, { minLength: 1, maxLength: 5 });
  const separator = fc.constantFrom(' ', '\t', ',', ';', '\u3000', ' , ');
  const property = fc.property(paths, separator, fc.constantFrom('', '"', "'"), fc.constantFrom('\n', '\r\n'), check);
  function check(all, between, mark, ending) {
    const pairs = all.map((one) => [`https://example.com/${one}`, `http://localhost:3000/${one}`]);
    const lines = pairs.map((pair) => pair.map((url) => mark + url + mark).join(between));
    expect(pairsOf(lines.join(ending))).toEqual(pairs);
  }
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('any argument gives web URLs or an input error, never a crash', () => {
  const cwd = scratch();
  const pieces = [
    'https://',
    'example.com',
    '/',
    ':',
    '80',
    '@',
    '%',
    '{host}',
    '{path}',
    '[',
    '?',
    '#',
    '\\',
    '．',
    ' ',
  ];
  const cell = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
  const property = fc.property(fc.array(cell, { minLength: 1, maxLength: 2 }), (args) => {
    try {
      const [target] = planOf({ cwd, args, flags: { production: 'example.com/docs' } }).targets;
      return [target.production, target.test].every((url) => /^https?:$/.test(new URL(url).protocol));
    } catch (error) {
      return error instanceof InputError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
