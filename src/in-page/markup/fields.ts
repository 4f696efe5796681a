import { groupBy } from '../../model/group-by.ts';
import type { Field } from '../../model/markup.ts';
import { keyOf } from '../read/node-keys.ts';
import { queryAll } from '../tree.ts';
import { isLeftOut } from './left-out.ts';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | HTMLButtonElement;

function isShown(control: Control): boolean {
  const { width, height } = control.getBoundingClientRect();
  return width > 1 && height > 1 && control.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

function optionsOf(control: Control): Field['options'] {
  if (control instanceof HTMLSelectElement)
    return [...control.options].filter((option) => !isLeftOut(option)).map(({ label, value }) => ({ label, value }));
  if (!/^(radio|checkbox)$/.test(control.type)) return undefined;
  return [{ label: control.labels?.[0]?.textContent ?? '', value: control.value }];
}

export function readFields(): Field[] {
  const fields: Field[] = [];
  for (const control of queryAll<Control>('input, select, textarea, button')) {
    const { name, type } = control;
    if (!(control instanceof HTMLElement) || (!control.form && control.matches('button')) || isLeftOut(control))
      continue;
    const field: Field = {
      key: keyOf(control),
      form: control.form ? keyOf(control.form) : undefined,
      name,
      type,
      required: ('required' in control && control.required) || undefined,
      value: name && /^(hidden|submit)$/.test(type) ? control.value : undefined,
      options: optionsOf(control),
      // A styled box often stands in for the control, beside its label.
      shown:
        isShown(control) || (/^(radio|checkbox)$/.test(type) && control.labels?.[0]?.checkVisibility()) || undefined,
    };
    fields.push(field);
  }
  const radios = fields.filter(({ name, type }) => name && type === 'radio');
  // One that is required makes its whole group so.
  for (const group of groupBy(radios, ({ form, name }) => `${form} ${name}`).values())
    if (group.some(({ required }) => required)) for (const field of group) field.required = true;
  return fields;
}
