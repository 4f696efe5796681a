// Holds the engine's source and the Japanese catalogue against each other, so that neither changes alone.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { parseAst } from 'vitest/node';
import { NOUNS } from '../../../src/findings/element-name.ts';
import { japaneseMessages } from '../../../src/report/messages/ja.ts';
import { wordsIn } from '../../../src/report/words.ts';
import { ROOT } from '../../support/cli.js';

/** The code whose sentences can end up in a report. */
const ENGINE = /^(capture|clarity|discover|findings|journeys|run)\/|^(compare\/facts|model\/steps|cli\/compare)\.ts$/;
/** These speak only of mistakes in the input, or to the browser or Jev. */
const NOT_IN_REPORTS =
  /^run\/(shards\/.*|results\/(output|retry)\.ts)$|^capture\/(visitor|find-engine|access\/mask|network\/trackers)\.ts$|^clarity\/(history|question)\.ts$/;
/** How the other texts start that reach no report. */
const NOT_MESSAGES = [
  ...['AWS WAF', 'html:has(', 'Google Chrome', 'Microsoft Edge', 'a popup', '{ const', '; delete', 'Not worth'],
  ...['Its entries are', ': check `production`', 'Use `urls`', 'the sitemap lists no', 'A sitemap is a file'],
  ...['a key name', 'a CSS selector', 'Give the output folder'],
];

/** Each fixed stretch of text in the file. */
function stretchesOf(file) {
  const found = [];
  const visit = (node, isInputError) => {
    if (typeof node !== 'object' || !node) return;
    const text = node.type === 'TemplateElement' ? node.value.cooked : node.type === 'Literal' && node.value;
    if (typeof text === 'string') found.push({ file, text, isInputError });
    for (const child of Object.values(node)) visit(child, isInputError || node.callee?.name === 'InputError');
  };
  visit(parseAst(transformSync(readFileSync(join(ROOT, 'src', file), 'utf8'), { loader: 'ts' }).code), false);
  return found;
}

const source = readdirSync(join(ROOT, 'src'), { recursive: true })
  .map((file) => file.replaceAll(sep, '/'))
  .filter((file) => ENGINE.test(file) && file.endsWith('.ts'))
  .flatMap(stretchesOf);
const templates = Object.values(japaneseMessages).flatMap((rule) => Object.entries(rule));
const SLOT = /\{(\w+)[^}]*\}/g;

/** Whether the engine can put the text together from its own stretches. */
function isAssembled(text, pieces) {
  const reached = new Set([0]);
  for (const from of reached) {
    for (let to = from + 1; to <= text.length; to++) if (pieces.has(text.slice(from, to))) reached.add(to);
  }
  return reached.has(text.length);
}

const wordsOnly = (text) =>
  text
    .match(/[\w-]+/g)
    ?.join(' ')
    .concat(' ') ?? '';

test('every sentence of the engine has its Japanese in src/report/messages', () => {
  const english = templates.map(([template]) => template).join('\n');
  const lacking = source
    .filter(
      ({ file, text, isInputError }) =>
        !isInputError && !NOT_IN_REPORTS.test(file) && /[a-z] [a-z]| [a-z]+ /i.test(text),
    )
    .filter(
      ({ text }) =>
        !english.includes(text.replace(/^[\s.,;:)]+|\s+$/g, '')) &&
        !NOT_MESSAGES.some((start) => text.trim().startsWith(start)),
    )
    .map(({ file, text }) => `${file}: ${text}`);
  expect(lacking).toEqual([]);
});

test('every template is still what the engine says', () => {
  // Some nouns are tag names, and one word comes from the page's side.
  const fromPage = ['closed', 'top', 'bottom'];
  // An unfinished journey's message is a page's with its middle replaced.
  const ofUnfinished = ['The run ended before', 's before', 'Raise `time-limit`'];
  const pieces = new Set([...source.map(({ text }) => text), ...fromPage, ...ofUnfinished].map(wordsOnly));
  const outdated = templates
    .filter(([template]) => !Object.hasOwn(japaneseMessages.noun, template))
    .flatMap(([template]) => template.split(/\{[^}]*\}/))
    .filter((stretch) => !isAssembled(wordsOnly(stretch), pieces));
  expect(outdated).toEqual([]);
});

test('every noun for an element has its Japanese, and every kind of finding its rule', () => {
  const nouns = NOUNS.flatMap(([tags, noun]) => noun || tags.source.match(/\w+/g));
  expect(Object.keys(japaneseMessages.noun).sort()).toEqual(nouns.sort());
  const kinds = Object.keys(wordsIn('en').kind);
  expect(kinds.filter((kind) => !japaneseMessages[`${kind}-finding`])).toEqual(['title']);
});

test('a translation fills the slots of its template, and no others', () => {
  const slotsOf = (template) => [...new Set([...template.matchAll(SLOT)].map(([, name]) => name))].sort();
  for (const [english, japanese] of templates) expect(slotsOf(japanese), english).toEqual(slotsOf(english));
});

test('every slot names a rule that exists', () => {
  const named = templates.flatMap(([english]) => [...english.matchAll(/\{\w+:([\w-]+)/g)].map(([, rule]) => rule));
  expect(named.filter((rule) => !Object.hasOwn(japaneseMessages, rule))).toEqual([]);
});
