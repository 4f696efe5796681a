// Lists a stylesheet's rules as the browser understood them, and tells whether a selector is of any use here.
import { allRoots } from '../tree.ts';
import { rulesGetter } from './script-styles.ts';

export interface PlainRule {
  text: string;
  /** Unset for a rule that can have an effect without matching an element. */
  selector?: string;
}

/** Throws for a sheet of another origin. */
export const rulesOf = (sheet: CSSStyleSheet): CSSRule[] => [...(rulesGetter?.call(sheet) ?? [])];

/** Every sheet that came from a file, in the order of the cascade. */
export function linkedSheets(): CSSStyleSheet[] {
  const withImports = (sheet: CSSStyleSheet): CSSStyleSheet[] => {
    const imported: CSSStyleSheet[] = [];
    try {
      for (const rule of rulesGetter?.call(sheet) ?? []) {
        if (!(rule instanceof CSSImportRule || rule instanceof CSSLayerStatementRule)) break;
        if (rule instanceof CSSImportRule && rule.styleSheet) imported.push(...withImports(rule.styleSheet));
      }
    } catch {
      // Its imports count among the other files.
    }
    return sheet.href ? [...imported, sheet] : imported;
  };
  return allRoots().flatMap((root) => [...root.styleSheets].flatMap(withImports));
}

function flatten(rules: Iterable<CSSRule>, conditions: string): PlainRule[] {
  return [...rules].flatMap((rule): PlainRule[] => {
    if (rule instanceof CSSMediaRule) return flatten(rule.cssRules, `${conditions}@media ${rule.conditionText} `);
    if (rule instanceof CSSSupportsRule) return flatten(rule.cssRules, `${conditions}@supports ${rule.conditionText} `);
    if (rule instanceof CSSLayerBlockRule && rule.name) {
      const layer = `${conditions}@layer ${rule.name} `;
      return [{ text: layer }, ...flatten(rule.cssRules, layer)];
    }
    // A shorthand with var() that is partly overridden is written out with empty values, which hides it.
    const isLossy = /: ;/.test(rule.cssText);
    const isPlain = rule instanceof CSSStyleRule && !rule.cssRules.length;
    return [
      {
        text: conditions + rule.cssText + (isLossy ? crypto.getRandomValues(new Uint32Array(2)) : ''),
        selector: isPlain ? rule.selectorText : undefined,
      },
    ];
  });
}

export function readSheetRules(url: string): PlainRule[] | undefined {
  const sheet = linkedSheets().find(({ href }) => href === url);
  try {
    return sheet && flatten(rulesOf(sheet), '');
  } catch {
    return undefined;
  }
}

/** Errs on the side of yes. */
export function anyMatches(selectors: string[]): boolean {
  const roots = allRoots();
  return selectors.some((selector) => {
    const ofElement = selector.replace(/(^|[\s>+~,])?::[\w-]+(\([^)]*\))?(:[\w-]+)*/g, (_, before?: string) =>
      before === undefined ? '' : `${before}*`,
    );
    try {
      return /:host|::slotted|::part|&/.test(selector) || roots.some((root) => root.querySelector(ofElement));
    } catch {
      return true;
    }
  });
}
