import { type OutlinedDeclaration, UNREADABLE } from '../../model/exploring.ts';
import { physical } from '../../model/styles.ts';
import { longhandsOf } from '../read/rules.ts';

/** The longhands of a shorthand that holds a variable have no value of their own. */
function shorthandValues(style: CSSStyleDeclaration): Map<string, string> {
  const values = new Map<string, string>();
  for (const [, name = ''] of style.cssText.matchAll(/(?:^|; )([a-z-][\w-]*): /g)) {
    const value = name.startsWith('--') ? '' : style.getPropertyValue(name);
    for (const longhand of value.includes('var(') ? (longhandsOf([name])[0] ?? []) : []) values.set(longhand, value);
  }
  return values;
}

/** As physical longhands and variables. `sheet` names the stylesheet. */
export function declarationsOf(
  style: CSSStyleDeclaration,
  sheet: string,
  isLeftOut: (property: string) => boolean = () => false,
): OutlinedDeclaration[] {
  let shorthands: Map<string, string> | undefined;
  const pending = (name: string) => {
    shorthands ??= shorthandValues(style);
    // A shorthand that is partly overridden in its own block is not given back at all.
    return shorthands.get(name) ?? `${UNREADABLE}${sheet}`;
  };
  return [...style]
    .filter((name) => !isLeftOut(name))
    .map((name): OutlinedDeclaration => {
      const value = style.getPropertyValue(name) || (name.startsWith('--') ? '' : pending(name));
      return style.getPropertyPriority(name) ? [physical(name), value, true] : [physical(name), value];
    });
}
