// Learns which styling came from script, as neither the DOM nor the files show it.
import { afterCall, aroundConstruct } from '../hooks.ts';

const touched = new WeakSet<CSSStyleSheet>();
let unknowable = false;

/** Whether a script may have edited the sheet's rules. */
export const wasTouched = (sheet: CSSStyleSheet) => touched.has(sheet);

/** Whether the page has used a way to draw that cannot be read back. */
export const drawsUnknowably = () => unknowable;

export const rulesGetter = Object.getOwnPropertyDescriptor(CSSStyleSheet.prototype, 'cssRules')?.get;

export function watchScriptStyles() {
  const sheets = CSSStyleSheet.prototype;
  for (const name of ['cssRules', 'rules']) {
    Object.defineProperty(sheets, name, {
      configurable: true,
      enumerable: true,
      get() {
        touched.add(this);
        return rulesGetter?.call(this);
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
  afterCall(window.Worklet?.prototype, 'addModule', giveUp);
  aroundConstruct('FontFace', (construct, args) => {
    giveUp();
    return construct(args);
  });
}
