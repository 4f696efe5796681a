// What was stored without message data: reports up to release 016c9ff, and the summaries in accepted files.
// Their English is recognised by the templates beside this file, which stay as that release had them.
import { shorten } from '../../findings/shorten.ts';
import type { Finding } from '../../model/report.ts';
import { Grammar } from './grammar.ts';
import { japaneseMessages } from './ja.ts';

const grammar = new Grammar(japaneseMessages);

const MOST_REMEMBERED = 1000;
/** Thousands of pages may share a message. */
const remembered = new Map<string, string>();

/** A text that is not recognised stays as it is. */
export function japaneseOf(text: string, rule = 'message'): string {
  const key = `${rule} ${text}`;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (!remembered.has(key)) remembered.set(key, grammar.translate(rule, text) ?? text);
  return remembered.get(key) as string;
}

/** The finding's fields tell which parts of its summary are the page's. A title's is nothing else, and has no rule. */
export function japaneseSummaryOf({
  kind,
  summary,
  element,
  before,
  after,
  style,
  breakage,
}: Omit<Finding, 'pages'>): string {
  if (kind === 'breakage') return japaneseOf(summary, breakage?.[0]?.kind ?? 'breakage-finding');
  const isComputed = style && !style.rule && element && summary.startsWith(`${element} `);
  const rule = isComputed ? 'computed-style' : style ? 'style-finding' : `${kind}-finding`;
  const quoted = (text?: string) => text && shorten(text, isComputed ? 60 : undefined);
  const hinted = grammar.translate(rule, summary, { element, before: quoted(before), after: quoted(after) });
  // A secret that was masked after the text was cut leaves the two unlike.
  return hinted ?? japaneseOf(summary, rule);
}
