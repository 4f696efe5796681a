import { numberIn } from '../../model/number-in.ts';
import { PROPERTIES, type Pseudo } from '../../model/styles.ts';
import { forcedOn } from '../overrides.ts';
import { domNodes } from './node-keys.ts';

/** `getComputedStyle` gives these as laid out, which mixes causes with effects. */
const LAID_OUT =
  /^(margin-|padding-|grid-template-(rows|columns)$|(top|right|bottom|left|width|height|transform|line-height)$)/;

function pseudosOf(element: Element): Pseudo[] {
  const pseudos = (['::before', '::after'] as Pseudo[]).filter(
    (pseudo) => !/^(none|normal)$/.test(getComputedStyle(element, pseudo).content),
  );
  const own = getComputedStyle(element);
  if (own.display === 'list-item') pseudos.push('::marker');
  if (element.matches(':placeholder-shown')) pseudos.push('::placeholder');
  if (element.matches('input[type=file]')) pseudos.push('::file-selector-button');
  if (element.matches(':modal')) pseudos.push('::backdrop');
  for (const pseudo of /^(p|h[1-6]|blockquote)$/.test(element.localName)
    ? (['::first-letter', '::first-line'] as const)
    : []) {
    const { fontSize, fontWeight, color } = getComputedStyle(element, pseudo);
    if (fontSize !== own.fontSize || fontWeight !== own.fontWeight || color !== own.color) pseudos.push(pseudo);
  }
  return pseudos;
}

const IS_LAID_OUT = PROPERTIES.map((name) => LAID_OUT.test(name));

function valuesOf(element: Element, pseudo: Pseudo): string {
  const style = getComputedStyle(element, pseudo || undefined);
  const computed = pseudo ? undefined : element.computedStyleMap?.();
  const forced = pseudo ? undefined : forcedOn(element);
  const value = (name: string, i: number) => {
    if (forced?.has(name)) return '';
    return computed && IS_LAID_OUT[i] ? String(computed.get(name)) : style.getPropertyValue(name);
  };
  return PROPERTIES.map(value).join('\0');
}

/** Many elements share a style, so each distinct one is sent once: the values of PROPERTIES, joined by NUL. */
export function readStyles(keys: number[]) {
  const distinct = new Map<string, number>();
  const elements = keys.map((key) => {
    const element = domNodes[key];
    if (!(element instanceof Element)) return [];
    return (['', ...pseudosOf(element)] as Pseudo[]).map(
      (pseudo) => [pseudo, numberIn(distinct, valuesOf(element, pseudo))] as const,
    );
  });
  return { styles: [...distinct.keys()], elements };
}
