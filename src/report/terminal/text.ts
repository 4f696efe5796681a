// Colour and safe text for a terminal or a CI log.
import type { Outcome } from '../parts/counts.ts';
import type { Tone } from '../parts/outlook.ts';
import { clip, oneLine } from '../plain-text.ts';

export const WIDTH = { label: 80, summary: 200, context: 30, message: 600 };

const CODES = { bold: 1, dim: 2, same: 32, changed: 33, error: 31, passed: 32, warning: 33, failed: 31, skipped: 36 };

export type Paint = (style: 'bold' | 'dim' | Tone | Outcome, text: string) => string;

export const painter = (colour = false): Paint =>
  colour ? (style, text) => `\x1b[${CODES[style]}m${text}\x1b[0m` : (_, text) => text;

/** GitHub's runner obeys `##[command]` anywhere in a line, and `::command::` at its start. */
export const printable = (text: string, limit: number) =>
  clip(oneLine(text), limit)
    .replaceAll('##[', '## [')
    .replace(/^(\s*):(?=:)/, '$1: ');
