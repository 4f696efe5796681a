// Learns which styling came from script, as neither the DOM nor the files show it.
import { afterCall, afterSet, aroundConstruct } from '../hooks.ts';

const touched = new WeakSet<CSSStyleSheet>();
let unknowable = false;

/** Whether a script may have edited the sheet's rules. */
export const wasTouched = (sheet: CSSStyleSheet) => touched.has(sheet);

/** Whether the page has used a way to draw that cannot be read back. */
export const drawsUnknowably = () => unknowable;

const rulesGetter = Object.getOwnPropertyDescriptor(CSSStyleSheet.prototype, 'cssRules')?.get;

/** Reads them without counting as a touch. Throws for a sheet of another origin. */
export const rulesOf = (sheet: CSSStyleSheet): CSSRule[] => [...(rulesGetter?.call(sheet) ?? [])];

/** They stand at its start, so the rest need not be read. */
export function importsOf(sheet: CSSStyleSheet): CSSStyleSheet[] {
  const imports: CSSStyleSheet[] = [];
  for (const rule of rulesGetter?.call(sheet) ?? []) {
    if (!(rule instanceof CSSImportRule || rule instanceof CSSLayerStatementRule)) break;
    if (rule instanceof CSSImportRule && rule.styleSheet) imports.push(rule.styleSheet);
  }
  return imports;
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
