import { expect, test } from 'vitest';
import { fileOf, openCheckout } from '../../../src/action/checkout.ts';
import { scratch } from '../../support/cli.js';

const TEXT = 'padding: 16px;';
const CSS = `.btn {\n  ${TEXT}\n}\n`;
const find = (file, files, fields) =>
  fileOf({ file, line: 2, text: TEXT, ...fields }, { files: Object.keys(files), read: (name) => files[name] });

test.each([
  ['/css/app.css', 'public/css/app.css'],
  ['/static/app.css', 'public/app.css'],
  ['/assets/app-3f9a1c2b.css', 'app/assets/app.css'],
  ['webpack://shop/./src/_button.scss?a1b2', 'web/src/_button.scss'],
  ['../../src/料金.scss', 'src/料金.scss'],
  ['/home/runner/work/shop/shop/src/app.css', 'src/app.css'],
  ['/', 'site/index.html'],
  ['/pricing', 'site/pricing.html'],
  ['/pricing/', 'site/pricing/index.html'],
])('%s is found as %s', (served, kept) => expect(find(served, { 'other.css': CSS, [kept]: CSS })).toBe(kept));

test('of several files with one name, the text of the line decides, and then the path', () => {
  expect(find('/app.css', { 'a/app.css': CSS.replace('16', '12'), 'b/app.css': CSS })).toBe('b/app.css');
  expect(find('/b/app.css', { 'a/app.css': CSS, 'b/app.css': CSS })).toBe('b/app.css');
});

test('a file saved on Windows is found', () => {
  expect(find('/app.css', { 'app.css': `\uFEFF${CSS.replaceAll('\n', '\r\n')}` })).toBe('app.css');
});

test.each([
  ['two files fit', '/app.css', { 'a/app.css': CSS, 'b/app.css': CSS }],
  ['the text is on another line', '/app.css', { 'app.css': `\n${CSS}` }],
  ['only a file of another name has the text', '/bundle.css', { 'app.css': CSS }],
  ['the text is not known', '/app.css', { 'app.css': '' }, { text: undefined }],
  ["the file is a package's", '/node_modules/kit/app.css', { 'src/app.css': CSS }],
  ['only another page has the text', '/pricing/', { 'about/index.html': CSS }],
])('no line is named when %s', (_, ...given) => expect(find(...given)).toBeUndefined());

test('a folder that is no repository has no files', () => {
  expect(openCheckout(scratch({ 'app.css': CSS })).files).toEqual([]);
});
