// Learns which styling came from script, as neither the DOM nor the files show it.
import { afterCall, afterSet, aroundConstruct } from '../hooks.ts';

const touched = new WeakSet<CSSStyleSheet>();
let unknowable = false;

/** Whether a script may have edited the sheet's rules. */
export const wasTouched = (sheet: CSSStyleSheet) => touched.has(sheet);

/** Whether the page has used a way to draw that cannot be read back. */
export const drawsUnknowably = () => unknowable;

const rulesGetter = Object.getOwnPropertyDescriptor(CSSStyleSheet.prototype, 'cssRules')?.get;

/** Reads them without counting as a touch. Nothing for a sheet of another origin. */
export function ruleListOf(sheet: CSSStyleSheet): CSSRuleList | undefined {
  try {
    return rulesGetter?.call(sheet);
  } catch {
    return undefined;
  }
}

/** The sheet and all that it imports, each with the number of its rules if they can be read. */
export function withImports(sheet: CSSStyleSheet): { href: string | null; length?: number }[] {
  const rules = ruleListOf(sheet);
  const all: ReturnType<typeof withImports> = [{ href: sheet.href, length: rules?.length }];
  // They stand at its start, so the rest need not be read.
  for (const rule of rules ?? []) {
    if (!(rule instanceof CSSImportRule || rule instanceof CSSLayerStatementRule)) break;
    if (rule instanceof CSSImportRule && rule.styleSheet) all.push(...withImports(rule.styleSheet));
  }
  return all;
}

export function watchScriptStyles() {
  const sheets = CSSStyleSheet.prototype;
  for (const name of ['cssRules', 'rules']) {
    Object.defineProperty(sheets, name, {
      configurable: true,
      enumerable: true,
      get() {
        const rules = rulesGetter?.call(this);
        touched.add(this);
        return rules;
      },
    });
  }
  for (const name of ['insertRule', 'deleteRule', 'addRule', 'removeRule'] as const) {
    afterCall(sheets, name, ({ self }) => touched.add(self));
  }
  const giveUp = () => {
    unknowable = true;
  };
  afterCall(CSS, 'registerProperty', giveUp);
  afterCall(HTMLElement.prototype, 'attachInternals', giveUp);
  afterCall(Element.prototype, 'setHTMLUnsafe', giveUp);
  afterCall(Document.prototype, 'startViewTransition', giveUp);
  afterCall(HTMLCanvasElement.prototype, 'transferControlToOffscreen', giveUp);
  afterSet(SVGSVGElement.prototype, 'currentScale', giveUp);
  // The address of a blob says nothing of its bytes.
  afterCall(URL, 'createObjectURL', giveUp);
  for (const name of ['family', 'weight', 'style', 'stretch', 'unicodeRange', 'featureSettings'] as const)
    afterSet(FontFace.prototype, name, giveUp);
  afterCall(window.Worklet?.prototype, 'addModule', giveUp);
  aroundConstruct('FontFace', (construct, args) => {
    giveUp();
    return construct(args);
  });
}
