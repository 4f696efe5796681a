import { on } from './dom.ts';
import { prefer, preference } from './preferences.ts';

const { dataset } = document.documentElement;

/** Switching back to what the system has follows the system again. */
export function switchTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (dataset.theme || system) === 'dark' ? 'light' : 'dark';
  dataset.theme = next === system ? '' : next;
  prefer('theme', dataset.theme);
}

export function startTheme() {
  dataset.theme = preference('theme') ?? '';
  on('click', '#theme', switchTheme);
}
