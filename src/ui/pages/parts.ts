// What the list of runs and a run's own page both show.
import { homedir } from 'node:os';
import { sep } from 'node:path';
import type { Status } from '../../model/report.ts';
import { html } from '../../report/html/markup.ts';
import { ownWordsIn } from '../../report/html/words.ts';
import { readableUrl } from '../../report/tally.ts';
import { wordsIn } from '../../report/words.ts';
import type { Order } from '../order.ts';
import type { RunState } from '../runs/queue.ts';
import { timeOf } from '../store/shelf.ts';
import type { RunRecord } from '../store/store.ts';
import type { Frame } from './frame.ts';

export const badge = (status: Status | 'busy' | 'none', label: string) =>
  html`<span class="badge" data-status="${status}">${label}</span>`;

/** Only a run that came to its end shows a verdict. */
export function stateBadge({ lang, words }: Frame, state: RunState, verdict: Status = 'error') {
  if (state === 'done') return badge(verdict, wordsIn(lang).verdict[verdict]);
  const tones = { queued: 'none', running: 'busy', cancelled: 'none' } as const;
  return badge(state in tones ? tones[state as keyof typeof tones] : 'error', words.state[state]);
}

export const shortUrl = (url: string) => readableUrl(url).replace(/^https?:\/\/|\/$/g, '');

export const titleOf = ({ name, first }: RunRecord) => name || shortUrl(first.production);

export const shortPath = (path: string) =>
  path.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;

export const viewportNameIn = ({ lang }: Frame) => ownWordsIn(lang).viewportName;

export function optionsOf({ words }: Frame, { only, viewports }: Order): string[] {
  const names = viewports.map((name) => (Object.hasOwn(words.viewport, name) && words.viewport[name]) || name);
  return [...names, ...(only ? [words.check[only]] : [])];
}

export function factsOf(frame: Frame, id: string, { total, order }: RunRecord): string {
  const time = timeOf(id).toLocaleString(frame.lang, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  return [time, wordsIn(frame.lang).pages(total), ...optionsOf(frame, order)].join(' · ');
}

interface ButtonOptions {
  look?: 'primary' | 'plain';
  /** What a screen reader says, where several buttons read alike. */
  spoken?: string;
  question?: string;
  fields?: Record<string, string>;
}

export const postButton = (
  action: string,
  label: string,
  { look, spoken, question, fields = {} }: ButtonOptions = {},
) =>
  html`<form method="post" action="${action}"${question && html` data-question="${question}"`}>${Object.entries(fields).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`)}<button class="button ${look}"${spoken && html` aria-label="${spoken}"`}>${label}</button></form>`;

export const deleteButton = ({ words }: Frame, path: string, name: string) =>
  postButton(`${path}/delete`, words.delete, {
    look: 'plain',
    spoken: words.deleteNamed(name),
    question: words.deleteQuestion,
  });

export const undoButton = ({ words }: Frame, action: string, fields: Record<string, string>, summary: string) =>
  postButton(action, words.undo, { spoken: words.undoNamed(summary), fields });
