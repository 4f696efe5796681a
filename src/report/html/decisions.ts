// How the reader accepts a change: with a command, or with a button where the local page serves the report.
import { html } from './markup.ts';
import { command } from './parts.ts';
import type { View } from './view.ts';

const fields = (ids: string[]) =>
  html`<input type="hidden" name="back" value="report">${ids.map((id) => html`<input type="hidden" name="finding" value="${id}">`)}`;

export function acceptance(view: View, lead: string, ...ids: string[]) {
  if (!view.isServed) return command(view, lead, ...ids);
  const { served, reason } = view.words;
  return html`<form class="command decision" method="post" action="accept">${lead}${fields(ids)}
    <input name="reason" maxlength="500" placeholder="${reason}" aria-label="${reason}">
    <button>${ids.length > 1 ? served.acceptAll : served.accept}</button></form>`;
}

export const undo = ({ isServed, words }: View, id: string) =>
  isServed &&
  html`<form class="command decision" method="post" action="revoke">${fields([id])}<button>${words.served.undo}</button></form>`;
