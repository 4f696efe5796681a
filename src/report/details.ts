// What the terminal and the HTML report say about a finding, beyond its summary.

import { say } from '../messages/message.ts';
import { render } from '../messages/render.ts';
import type { Finding, Report, StyleDetail } from '../model/report.ts';
import { type Words, wordsOf } from './words.ts';

const UNSEEN = new Set(['title', 'link', 'form', 'markup']);

/** A report may come from anywhere, and its ids end up in a command to paste. */
export const isId = (id: string) => /^[\da-f]+$/.test(id);

export const acceptCommand = (parts: string[]) => ['pageparity accept', ...parts].join(' ');

/** Unless the summary names it already, or its name is only the changed text again. */
export function elementOf({ element, summary, kind, before, after }: Finding, { lang }: Words): string | undefined {
  const changed = render(say('quoted', { text: after || before || '' }), lang);
  return !element || kind === 'title' || summary.includes(element) || element.endsWith(changed) ? undefined : element;
}

/** Such as "src/app.scss:214". */
export function sourceOf({ style }: Finding, words: Words): string | undefined {
  const { file, line, side } = style?.source ?? {};
  return file && `${file}${line ? `:${line}` : ''}${side === 'production' ? ` ${words.onProduction}` : ''}`;
}

/** Only what holds on the finding's pages as given, which may be some of them. */
export const breakageOf = ({ breakage = [], brokenOn, pages, summary }: Finding): string[] =>
  [
    ...new Set(
      breakage
        .filter(({ kind }) => brokenOn?.[kind]?.some((page) => pages.includes(page)) ?? true)
        .map(({ message }) => message),
    ),
  ].filter((message) => message !== summary);

/** What is different since it was accepted, on the finding's pages as given. */
export const lapsesOf = ({ lapsed = [], pages }: Finding): string[] => [
  ...new Set(lapsed.filter((lapse) => lapse.pages.some((page) => pages.includes(page))).map(({ message }) => message)),
];

/** Each as declared, with the browser's value beside it where that is another. */
export function valuesOf({ name, resolved, ...declared }: StyleDetail['properties'][number]) {
  const shown = (when: 'before' | 'after') =>
    resolved && resolved[when] !== declared[when] ? `${declared[when]} = ${resolved[when]}` : declared[when];
  return { name, before: shown('before'), after: shown('after') };
}

/** The members of an edit are alike, so each is told with what surrounds it. */
export function memberLine({ summary, context, before, after }: Finding): string {
  if (!context || !(context.leading + context.trailing).trim()) return summary;
  return `${context.leading}[${[before, after].filter(Boolean).join(' → ')}]${context.trailing}`;
}

/** The shift is the page's, so it is told only where this finding alone can have brought it about. */
export function shiftOf(report: Report, finding: Finding): string | undefined {
  const { pages, findings } = report;
  const index = finding.example?.page ?? finding.pages[0] ?? -1;
  const movedBy = pages[index]?.visual?.movedBy;
  if (!movedBy || finding.where) return undefined;
  const isAlone = findings.every(
    ({ id, kind, where, pages }) => id === finding.id || UNSEEN.has(kind) || where || !pages.includes(index),
  );
  return isAlone && !UNSEEN.has(finding.kind) ? wordsOf(report).restMoved(movedBy) : undefined;
}

/** For a finding with only its failing pages: why it is not wholly accepted. */
export function standingOf({ acceptedOn, alreadyDifferentOn, brokeSinceOn }: Finding, words: Words): string[] {
  return [
    brokeSinceOn && words.brokeSince(brokeSinceOn.length),
    acceptedOn && words.acceptedElsewhere(acceptedOn.length),
    alreadyDifferentOn && words.alreadyElsewhere(alreadyDifferentOn.length),
  ].filter((line) => line !== undefined);
}
