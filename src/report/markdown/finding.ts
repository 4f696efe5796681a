// The "What changed" cell of one finding.
import { type Message, mapWords } from '../../messages/message.ts';
import type { Finding, Report } from '../../model/report.ts';
import { lapsesOf, memberLine } from '../details.ts';
import { likelyCauses } from '../remarks.ts';
import { code, prose, proseWithCode } from './text.ts';
import { type MarkdownWords, markdownWordsOf } from './words.ts';

const BREAKAGES_NAMED = 2;
const LAPSES_NAMED = 2;
const TAKES_NO_SPACE = new Set(['title', 'link', 'form', 'markup']);

export function findingDescriber(report: Report): (finding: Finding) => string {
  const words = markdownWordsOf(report);
  const movers = report.pages.map(() => 0);
  for (const { kind, where, pages } of report.findings) {
    if (!TAKES_NO_SPACE.has(kind) && !where) for (const index of pages) movers[index] = (movers[index] ?? 0) + 1;
  }

  /** Only pages with no other change tell how far this one moved the rest, and only if they agree. */
  function movedBy({ kind, where, pages }: Finding): number | undefined {
    const alone = TAKES_NO_SPACE.has(kind) || where ? [] : pages.filter((index) => movers[index] === 1);
    const distances = new Set(alone.map((index) => report.pages[index]?.visual?.movedBy));
    return distances.size === 1 ? [...distances][0] : undefined;
  }

  return (finding) => {
    const distance = movedBy(finding);
    const place = placeOf(finding);
    return [
      ...breakageLines(finding, words),
      change(finding, words) + (distance ? words.aside(words.restMoved(distance)) : ''),
      place && `<sub>${words.within(code(place, 160))}</sub>`,
      exampleLine(finding, words),
      ...lapseLines(finding, words),
      ...likelyCauses(report, finding).map((message) => `<sub>${words.likelyCause}: ${prose(message, 200)}</sub>`),
    ]
      .filter(Boolean)
      .join('<br>');
  };
}

function breakageLines({ breakage = [], summary }: Finding, words: MarkdownWords): string[] {
  const messages = [...new Set(breakage.map(({ message }) => message))].filter((message) => message !== summary);
  const lines = messages
    .slice(0, BREAKAGES_NAMED)
    .map((message) => `**${words.kind.breakage}:** ${prose(message, 160)}`);
  return messages.length > lines.length ? [...lines, words.andMore(messages.length - lines.length)] : lines;
}

function lapseLines(finding: Finding, words: MarkdownWords): string[] {
  const messages = lapsesOf(finding);
  const terms = (finding.lapsed ?? []).flatMap(({ messages }) => quotesIn(messages?.message));
  const lines = messages
    .slice(0, LAPSES_NAMED)
    .map((message) => `**${words.lapsed}:** ${proseWithCode(message, terms, 300)}`);
  return messages.length > lines.length ? [...lines, words.andMore(messages.length - lines.length)] : lines;
}

function exampleLine({ members = [], summary }: Finding, words: MarkdownWords): string | undefined {
  const [first] = members;
  if (!first) return undefined;
  const place = !first.context && summary.startsWith(first.summary) && (placeOf(first) ?? first.selector);
  if (place) return `<sub>${words.within(code(place, 160))}</sub>`;
  const example = first.style ? change(first, words) : code(memberLine(first), 160);
  return `<sub>${words.suchAs(words.joined(members.length), example)}</sub>`;
}

/** The page's own words in a message, each as the sentence has it. */
function quotesIn(message: Message | undefined): string[] {
  const quotes: string[] = [];
  if (message) {
    mapWords(message, (quote) => {
      quotes.push(quote);
      return quote;
    });
  }
  return quotes;
}

function change(
  { kind, summary, where, before = '', after = '', style, members, messages }: Finding,
  words: MarkdownWords,
): string {
  if (members) return proseWithCode(summary, quotesIn(messages?.summary), 400);
  const isReplacement = (kind === 'number' || kind === 'text') && before.trim() && after.trim();
  if (isReplacement) return (where ? `${prose(where, 100)}: ` : '') + words.replaced(code(before), code(after));
  if (!style) return prose(summary, 300);
  const { rule = '', source, properties } = style;
  const line = source?.line ? `${source.file.replace(/^.*\/(?=.)/, '')}:${source.line}` : '';
  const values = properties.flatMap(({ name, before, after, resolved }) => [
    name,
    before,
    after,
    ...Object.values(resolved ?? {}),
  ]);
  return proseWithCode(summary, [rule, line, ...values, ...quotesIn(messages?.summary)], 500);
}

/** The words around a text, or else the element, unless the summary has named it. */
function placeOf(finding: Finding): string | undefined {
  const { before = '', after = '', context, element, selector } = finding;
  if (context && (context.leading + context.trailing).trim()) {
    return `${context.leading}${shortValue(after || before)}${context.trailing}`;
  }
  const name = element ?? selector;
  return finding.summary.includes(name ?? '') ? undefined : name;
}

/** A long value is in the line above; here it would push out the words that say where it is. */
const shortValue = (value: string) => (value.length > 40 ? '…' : value);
