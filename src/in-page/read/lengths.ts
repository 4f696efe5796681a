// The computed lengths that place and size an element.
import type { Styles } from '../../model/styles.ts';
import { domNodes } from './node-keys.ts';

const LENGTHS = `line-height font-size letter-spacing word-spacing text-indent vertical-align top right bottom left
  margin-top margin-right margin-bottom margin-left padding-top padding-right padding-bottom padding-left
  width height min-width min-height max-width max-height flex-basis row-gap column-gap
  grid-template-columns grid-template-rows`.split(/\s+/);

const nonZero = (read: (name: string) => unknown) =>
  Object.fromEntries(LENGTHS.map((name) => [name, String(read(name))]).filter(([, value = '']) => /[1-9]/.test(value)));

export function readLengths(keys: number[]): Styles[] {
  return keys.map((key) => {
    const element = domNodes[key];
    if (!(element instanceof Element) || !element.computedStyleMap) return {};
    const computed = element.computedStyleMap();
    const styles: Styles = { '': nonZero((name) => computed.get(name)) };
    for (const pseudo of ['::before', '::after'] as const) {
      const style = getComputedStyle(element, pseudo);
      if (!/^(none|normal)$/.test(style.content)) styles[pseudo] = nonZero((name) => style.getPropertyValue(name));
    }
    return styles;
  });
}
