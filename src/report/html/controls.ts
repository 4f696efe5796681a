// What only works with the script. The stylesheet shows `.scripted` elements once that has run.
import type { Status } from '../../model/report.ts';
import { OUTCOMES } from '../parts/counts.ts';
import { kindLabel, tally } from '../tally.ts';
import { html } from './markup.ts';
import { outcomeKey } from './parts.ts';
import type { View } from './view.ts';

export const headerButtons = ({ words }: View) =>
  html`<button type="button" id="show-keys" class="scripted">${words.keys.button} <kbd>?</kbd></button>
    <button type="button" id="theme" class="scripted" aria-label="${words.theme}" title="${words.theme}"></button>
    <span id="copied" class="scripted spoken" role="status" data-text="${words.copied}"></span>`;

/** Offers only what the report has. */
export function filter({ report, words, findings }: View) {
  const counts = tally(report);
  const statuses = Object.entries({ ...words.status, ...words.standing }).filter(
    ([status]) => counts[status as Status | keyof typeof words.standing] > 0,
  );
  const results = [...(report.journeys ?? []), ...(report.clarity?.checks ?? [])];
  for (const outcome of OUTCOMES)
    if (results.some(({ status }) => status === outcome)) statuses.push([outcomeKey(outcome), words.outcome[outcome]]);
  const kinds = new Set(Object.values(findings).flatMap((list) => list.map(({ kind }) => kind)));
  const select = (id: 'status' | 'kind', any: string, options: string[][]) =>
    options.length > 1 &&
    html`<select id="${id}" aria-label="${words.filter[id]}" autocomplete="off"><option value="">${any}</option>${options.map(
      ([value, label]) => html`<option value="${value}">${label}</option>`,
    )}</select>`;
  const kindOptions = [...kinds].map((kind) => [kind, kindLabel(kind, words)]);
  return html`<div class="filter scripted" role="search">
    <input id="search" type="search" aria-label="${words.filter.search}" placeholder="${words.filter.search}" autocomplete="off">
    ${select('status', words.filter.anyStatus, statuses)}
    ${select('kind', words.filter.anyKind, kindOptions)}
  </div>`;
}

export const matches = ({ words: { filter } }: View) =>
  html`<div class="matches scripted">
    <p id="matches" role="status" data-some="${filter.some}" data-none="${filter.none}"></p>
    <button type="button" id="clear" hidden>${filter.clear}</button>
  </div>`;

export function keysDialog({ words: { keys, theme } }: View) {
  const rows = [
    ['j k', keys.step],
    ['o', keys.open],
    ['c', keys.copy],
    ['1 2 3', keys.modes],
    ['n p', keys.regions],
    ['+ - 0', keys.zoom],
    ['/', keys.search],
    ['Esc', keys.clear],
    ['t', theme],
    ['?', keys.help],
  ] as const;
  return html`<dialog id="keys" aria-labelledby="keys-title" closedby="any">
    <div class="top"><h2 id="keys-title">${keys.title}</h2><button type="button" id="close-keys">${keys.close}</button></div>
    <dl class="sides">${rows.map(
      ([names, effect]) =>
        html`<dt>${names.split(' ').map((name) => html`<kbd>${name}</kbd> `)}</dt><dd>${effect}</dd>`,
    )}</dl>
    <label><input type="checkbox" id="keys-on"> ${keys.enabled}</label>
  </dialog>`;
}
