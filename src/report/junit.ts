// junit.xml, in the part of the format that GitLab and Jenkins both read.
import { pageKeys } from '../model/page-key.ts';
import type { Finding, PageResult, Report } from '../model/report.ts';
import { acceptCommand, breakageOf, elementOf, isId, lapsesOf, sourceOf } from './details.ts';
import { type Case, clarityCases, journeyCases } from './junit-parts.ts';
import { localised } from './localise.ts';
import { clip, oneLine } from './plain-text.ts';
import { readableUrl, sortFindings } from './tally.ts';
import { type Words, wordsOf } from './words.ts';

/** GitLab refuses a file of 30 MB, so the cases share this many characters, of up to six bytes each. */
const TEXT_BUDGET = 4_000_000;
const MAX_FINDINGS = 20;
const MAX_LINE = 500;

interface Suite {
  name: string;
  cases: Case[];
  ms: number;
}

/** `attach` turns a picture's path into one that the CI system finds, if there is one. */
export function renderJunit(report: Report, attach: (path: string) => string | undefined = () => undefined): string {
  const suites = suitesOf(localised(report));
  const all = suites.flatMap((suite) => suite.cases);
  const room = Math.floor(TEXT_BUDGET / (all.filter((each) => each.problem).length || 1));
  const seconds = (ms: number) => (ms / 1000).toFixed(3);
  const timestamp = xml(report.run.startedAt.slice(0, 19));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="pageparity" ${counts(all)} time="${seconds(report.run.durationMs)}">`,
    ...suites.flatMap(({ name, cases, ms }) => [
      `  <testsuite name="pageparity.${name}" ${counts(cases)} time="${seconds(ms)}" timestamp="${timestamp}">`,
      ...withOwnNames(cases).map((each) => caseXml(name, each, room, each.picture && attach(each.picture))),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}

/** Only journeys are timed, so the first of the other suites has the rest of the run's time. */
function suitesOf(report: Report): Suite[] {
  const ofJourneys = (report.journeys ?? []).reduce((sum, { durationMs }) => sum + durationMs, 0);
  const rest = Math.max(0, report.run.durationMs - ofJourneys);
  const pages = { name: 'pages', cases: pageCases(report), ms: rest };
  const filled = [
    pages,
    { name: 'journeys', cases: journeyCases(report), ms: ofJourneys },
    { name: 'clarity', cases: clarityCases(report), ms: pages.cases.length ? 0 : rest },
  ].filter(({ cases }) => cases.length);
  return filled.length ? filled : [pages];
}

function pageCases(report: Report): Case[] {
  const failing: Finding[][] = report.pages.map(() => []);
  for (const finding of sortFindings(report).failing) for (const page of finding.pages) failing[page]?.push(finding);
  const keys = pageKeys(report.pages);
  return report.pages.map((page, index) => ({
    name: oneLine(keys[index] ?? ''),
    problem: problemOf(page, index, failing[index] ?? [], wordsOf(report)),
    picture: page.visual?.images?.diff,
  }));
}

function problemOf(page: PageResult, index: number, findings: Finding[], words: Words): Case['problem'] {
  if (page.status === 'same') return undefined;
  const addresses = (['production', 'test'] as const).map((side) => `${words.side[side]}: ${readableUrl(page[side])}`);
  if (page.status === 'error') {
    const message = page.error?.message ?? words.status.error;
    return { kind: 'error', message, lines: [message, '', ...addresses] };
  }
  const shown = findings.slice(0, MAX_FINDINGS);
  const ids = shown.map(({ id }) => id).filter(isId);
  const [first, ...others] = findings;
  const lines = [
    ...shown.flatMap((finding) => findingLines({ ...finding, pages: [index] }, words)),
    ...(findings.length > shown.length ? [words.moreInReport(findings.length - shown.length)] : []),
    ...(first ? [] : [words.status.changed]),
    '',
    ...addresses,
    ...(ids.length ? [`${words.ifIntended} ${acceptCommand(ids)}`] : []),
  ];
  const more = others.length ? ` (${words.andMore(others.length)})` : '';
  return { kind: 'failure', message: (first?.summary ?? words.status.changed) + more, lines };
}

function findingLines(finding: Finding, words: Words): string[] {
  const details = [
    [words.element, elementOf(finding, words)],
    [words.source, sourceOf(finding, words)],
    ...breakageOf(finding).map((message) => [words.broken, message]),
    ...lapsesOf(finding).map((message) => [words.lapsed, message]),
  ];
  return [
    `[${finding.id}] ${finding.summary}`,
    ...details.flatMap(([label, value]) => (value ? `  ${label}: ${value}` : [])),
  ];
}

/** GitLab drops a case whose name another has, even if it is the one that fails. */
function withOwnNames(cases: Case[]): Case[] {
  const taken = new Set<string>();
  return cases.map((each) => {
    let { name } = each;
    for (let n = 2; taken.has(name); n++) name = `${each.name} [${n}]`;
    taken.add(name);
    return { ...each, name };
  });
}

function counts(cases: Case[]): string {
  const count = (kind: string) => cases.filter(({ problem }) => problem?.kind === kind).length;
  const skipped = count('skipped') ? ` skipped="${count('skipped')}"` : '';
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}"${skipped}`;
}

/** GitLab shows only the element's text, and Jenkins leads with its `message`. */
function caseXml(suite: string, { name, problem }: Case, room: number, attachment: string | undefined): string {
  const start = `    <testcase classname="pageparity.${suite}" name="${xml(name)}"`;
  if (!problem) return `${start}/>`;
  const line = (text: string) => clip(oneLine(text), MAX_LINE);
  const message = clip(line(problem.message), Math.ceil(room / 2));
  const text = clip(problem.lines.map(line).join('\n'), room - message.length);
  return [
    `${start}>`,
    `      <${problem.kind} message="${xml(message)}">${xml(text)}</${problem.kind}>`,
    // Both look for attachments here, so no page text may go into this element.
    ...(attachment ? [`      <system-out>[[ATTACHMENT|${xml(oneLine(attachment))}]]</system-out>`] : []),
    '    </testcase>',
  ].join('\n');
}

/** XML has no way to write the last two code points, and `oneLine` has removed the other such ones. */
const xml = (text: string) =>
  text.replace(/[\ufffe\uffff]/g, '\ufffd').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
