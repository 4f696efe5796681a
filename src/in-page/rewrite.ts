// Writes other words into a run of text, wherever the run comes from.
import type { Edit } from '../model/edit.ts';
import { forceOnPseudo } from './overrides.ts';
import { generatedText } from './read/shown-text.ts';

type TextEdit = Edit & { kind: 'text' };

function splice(text: string, { from, to, text: replacement }: TextEdit): string {
  const places = [...text.matchAll(/[^\s\u00ad\u200b\u2060]/g)].map(({ index }) => index);
  const start = places[from] ?? text.length;
  return text.slice(0, start) + replacement + text.slice(to > from ? (places[to - 1] ?? text.length) + 1 : start);
}

/** Its lines are its choice, and then its list. */
function rewriteSelect(select: HTMLSelectElement, line: number, edit: TextEdit) {
  const options = [...select.options].filter((option) => !option.hidden);
  const chosen = select.selectedOptions[line];
  const option = chosen ?? options[line - select.selectedOptions.length];
  if (!option) return;
  const label = splice(option.label, edit);
  const other = options.find((each) => each.label === label);
  if (!chosen) option.label = label;
  else if (other) [chosen.selected, other.selected] = [false, true];
}

function rewriteField(field: HTMLInputElement | HTMLTextAreaElement, line: number, edit: TextEdit) {
  if (field instanceof HTMLInputElement && /^(checkbox|radio)$/.test(field.type)) {
    field.checked = /[☑◉]/.test(edit.text);
    return;
  }
  const shown = field.value ? 'value' : 'placeholder';
  const lines = field[shown].split('\n');
  field[shown] = lines.with(line, splice(lines[line] ?? '', edit)).join('\n');
}

/** `part` is the pseudo-element or the field's line that shows the run. */
export function rewrite(node: Node, part: string, edit: TextEdit) {
  if (node instanceof Text) node.data = splice(node.data, edit);
  else if (part.startsWith('::')) {
    const text = splice(generatedText(getComputedStyle(node as Element, part).content), edit);
    forceOnPseudo(node as Element, part, { content: `"${CSS.escape(text)}"` });
  } else if (node instanceof HTMLSelectElement) rewriteSelect(node, Number(part), edit);
  else rewriteField(node as HTMLInputElement, Number(part), edit);
}
