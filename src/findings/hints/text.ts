// An `ignore-text` pattern for a build number, a version, a commit or an environment's name.
import type { Finding } from '../../model/report.ts';
import { isEnvironmentName } from './environment-words.ts';

const LABEL = /(?:\b(?:build|version|revision|rev|commit|release)\b|ビルド|バージョン)[ :#：]*(?=[\w.+-]*\d)/i;
const VERSION = String.raw`\bv\d+(\.\d+)+[\w.+-]*`;
/** With a letter and a digit, so that it is neither a number nor a word. */
const COMMIT = String.raw`\b(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{7,40}\b`;

const literal = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
const wholeWord = (text: string) => literal(text).replace(/^(?=\w)|(?<=\w)$/g, '\\b');

/** The words of one line that the other lacks. */
function wordsOnlyIn(line: string, other: string): string {
  const known = new Set(other.split(' '));
  return line
    .split(' ')
    .filter((word) => !known.has(word))
    .join(' ');
}

/** Only a pattern that makes the two lines equal is offered. */
export function textPatternFor({ before = '', after = '', context }: Partial<Finding>): string | undefined {
  const [old = '', now = ''] = [before, after].map((own) => (context?.leading ?? '') + own + (context?.trailing ?? ''));
  const label = LABEL.exec(now)?.[0];
  const namesIn = (changed: string[]) =>
    changed.filter(Boolean).every(isEnvironmentName) && changed.filter(Boolean).map(wholeWord).join('|');
  const candidates = [
    label && `${literal(label)}[\\w.+-]+`,
    VERSION,
    COMMIT,
    namesIn([before, after]),
    namesIn([wordsOnlyIn(old, now), wordsOnlyIn(now, old)]),
  ];
  const without = (line: string, pattern: string) =>
    line.replace(new RegExp(pattern, 'g'), '').replace(/\s+/g, ' ').trim();
  return (
    candidates.find((pattern) => pattern && old !== now && without(old, pattern) === without(now, pattern)) || undefined
  );
}
