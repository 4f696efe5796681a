// A page as a journey left it, as plain data. Comparing freezes and edits a page, so it is done to a copy.

export interface CopiedTree {
  children: (CopiedElement | string)[];
  /** The CSS of the adopted stylesheets. */
  sheets?: string[];
}

export interface CopiedElement extends CopiedTree {
  namespace: string | null;
  tag: string;
  attributes: [namespace: string | null, name: string, value: string][];
  shadow?: CopiedTree;
  frame?: CopiedDocument;
  /** What no attribute tells, such as `value`, `checked` and `scrollTop`. */
  properties: Record<string, string | number | boolean>;
  /** The pseudo-classes that it matches and would not by itself. */
  states: string[];
  /** A canvas's pixels, as a data URL. */
  drawing?: string;
  /** Where scripted animations leave it. */
  keyframes: Keyframe[][];
}

export interface CopiedDocument extends CopiedTree {
  isQuirky: boolean;
}

/** A document that turns into the copy as it loads. `key` names our API in the page. */
export function htmlOf(copy: CopiedDocument, key: string): string {
  const json = JSON.stringify(JSON.stringify(copy)).replaceAll('<', '\\u003c');
  return `${copy.isQuirky ? '' : '<!doctype html>'}<script>${key}.rebuild(JSON.parse(${json}),'${key}')</script>`;
}
