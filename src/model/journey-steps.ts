// What a journey does and asserts, beyond the steps of a state.
import type { Locator, Step } from './steps.ts';

/** Each part that is given must hold. */
export interface Match {
  is?: string;
  not?: string;
  contains?: string;
  lacks?: string;
  matches?: string;
  present?: boolean;
}

export type StorageArea = 'localStorage' | 'sessionStorage';

export interface StorageItem {
  area: StorageArea;
  key: string;
  /** Leads into the item's JSON. */
  path?: string[];
}

/** Something on the page that reads as one text. */
export type Subject =
  | { kind: 'url' | 'title' | 'page' }
  | { kind: 'text' | 'value' | 'checked' | 'enabled'; target: Locator }
  | { kind: 'attribute'; target: Locator; attribute: string }
  | ({ kind: 'storage' } & StorageItem);

export type Assertion =
  | { kind: 'visible' | 'hidden'; target: Locator }
  | { kind: 'count'; target: Locator; count: string }
  | { kind: 'match'; subject: Subject; match: Match }
  | { kind: 'json'; subject: Subject; subset: unknown };

/** With no value, the item is removed. */
export interface Seed {
  area: StorageArea;
  key: string;
  value?: string;
}

export type JourneyStep =
  | Step
  | { action: 'reload' | 'back' }
  | { action: 'pause'; seconds: number }
  | { action: 'seed'; items: Seed[] }
  | { action: 'remember'; as: string; subject: Subject }
  | { action: 'expect'; assertions: Assertion[] }
  | { action: 'checkpoint'; checkpoint: string };

/** `{{name}}` stands for a remembered value; `\{{name}}` is those very characters. */
const REFERENCE = /(\\?)\{\{\s*([^{}\s]+)\s*\}\}/g;

export const referencesIn = (text: string): string[] =>
  [...text.matchAll(REFERENCE)].flatMap(([, escaped, name = '']) => (escaped ? [] : [name]));

export const withValues = (text: string, lookUp: (name: string) => string): string =>
  text.replace(REFERENCE, (reference, escaped, name) => (escaped ? reference.slice(1) : lookUp(name)));
