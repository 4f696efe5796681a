import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { test as anyTest, expect } from 'vitest';
import { renderJunit } from '../../../src/report/junit.ts';
import {
  CHECKS,
  changedPage,
  failedJourney,
  failedPage,
  finding,
  journey,
  page,
  report,
  reportAndPartsFullOf,
  withParts,
} from '../../support/sample-report.js';
import { has } from '../../support/tools.js';

const test = anyTest.runIf(has('python3'));

const TO_JSON = `
import json, sys, xml.etree.ElementTree as tree
plain = lambda node: dict(node.attrib, tag=node.tag, text=node.text, children=[plain(child) for child in node])
print(json.dumps([plain(tree.fromstring(text.encode())) for text in json.load(sys.stdin.buffer)]))`;

/** By expat, which refuses whatever is not well-formed. */
const parsed = (...files) =>
  JSON.parse(execFileSync('python3', ['-c', TO_JSON], { input: JSON.stringify(files), maxBuffer: 1e8 }));
const casesOf = (suites) => suites.children[0].children;

test('each page is a case: a change fails with its findings, and no comparison is an error', () => {
  const findings = [finding([1]), finding([1], { id: 'bbbbbb', summary: 'accepted one', accepted: true })];
  const pages = [page('/'), changedPage('/pricing'), failedPage('/faq'), page('/', { viewport: 'mobile' })];
  const [suites] = parsed(renderJunit(report(pages, findings), (path) => `out/${path}`));
  expect(suites.children).toMatchObject([{ tag: 'testsuite', tests: '4', failures: '1', errors: '1', time: '4.200' }]);
  const cases = casesOf(suites);
  expect(cases.map(({ name, children }) => [name, ...children.map(({ tag }) => tag)])).toEqual([
    ['/'],
    ['/pricing', 'failure', 'system-out'],
    ['/faq', 'error'],
    ['/ (mobile)'],
  ]);
  const [failure, out] = cases[1].children;
  expect(failure.message).toBe('production: 3,980円 → test: 4,980円');
  expect(failure.text).toMatch(/4,980円.*example.com.test\/pricing.*pageparity accept a1b2c3$/s);
  expect(out.text).toBe('[[ATTACHMENT|out/images/pricing-diff.png]]');
  expect(cases[2].children[0].text).toContain('The test side answered 500.');
});

test('one page with two twins is two cases, as GitLab drops a repeated name', () => {
  const [suites] = parsed(renderJunit(report([page('/a'), changedPage('/a')])));
  expect(casesOf(suites).map(({ name }) => name)).toEqual(['/a', '/a [2]']);
});

test('a Japanese report fails in Japanese', () => {
  const english = report([changedPage('/a')], [finding([0])]);
  expect(renderJunit({ ...english, run: { ...english.run, lang: 'ja' } })).toContain('本番: 3,980円 → テスト: 4,980円');
});

test('the file is well-formed, and has no other elements, whatever the pages hold', () => {
  const pieces = [
    '<a>',
    '&',
    '"',
    ']]>',
    '\0',
    '\x1b',
    '\ud800',
    '\udfff',
    '\uffff',
    '\ufffe',
    '\n',
    '😀',
    '</failure>',
  ];
  const texts = fc.sample(fc.string({ unit: fc.constantFrom(...pieces) }), { seed: 6, numRuns: 100 });
  for (const suites of parsed(...texts.map((text) => renderJunit(reportAndPartsFullOf(text))))) {
    expect(casesOf(suites).map(({ children }) => children.flatMap(({ tag, children }) => [tag, ...children]))).toEqual([
      ['failure'],
      ['error'],
      [],
    ]);
  }
});

test('thousands of failing pages stay under GitLab’s 30 MB', () => {
  const pages = Array.from({ length: 3000 }, (_, index) => changedPage(`/${index}`));
  const findings = Array.from({ length: 20 }, () => finding([...pages.keys()], { summary: '価'.repeat(400) }));
  expect(Buffer.byteLength(renderJunit(report(pages, findings)))).toBeLessThan(30e6);
});

test('journeys and clarity checks are suites, where a check that was skipped or only informs neither passes nor fails', () => {
  const journeys = [journey('a'), failedJourney('b'), journey('c', { status: 'error', error: { message: 'Down.' } })];
  const checks = [CHECKS.dropped, CHECKS.wrong, CHECKS.refused, CHECKS.skipped];
  const [gating, informing] = parsed(
    ...[true, false].map((gates) => renderJunit(withParts(report([]), journeys, checks, gates), (path) => path)),
  );
  const tags = ({ children }) => children.map((each) => each.children.map(({ tag }) => tag).join(' '));
  expect(gating.children.map(({ name }) => name)).toEqual(['pageparity.journeys', 'pageparity.clarity']);
  expect(gating.children.map(tags)).toEqual([
    ['', 'failure system-out', 'error'],
    ['', 'failure', 'error', 'skipped'],
  ]);
  expect(informing.children[1]).toMatchObject({ tests: '4', failures: '0', errors: '0', skipped: '3' });
  expect(informing.children[1].children[1].children[0].message).toMatch(/^Failed \(informing only\): Wrong choice/);
});
