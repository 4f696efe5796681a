// How `var()` is found in a CSS value, and how far it is followed.

export const MAX_VARIABLE_DEPTH = 8;
/** Variables that each use the next several times would otherwise grow without end. */
export const LONGEST_VALUE = 2000;
/** One whose fallback holds no other variable, and brackets two deep at most. */
export const INNERMOST_VARIABLE =
  /var\(\s*(--[^\s,)]+)\s*(?:,((?:(?!var\()[^()]|\((?:(?!var\()[^()]|\([^()]*\))*\))*))?\)/g;

export const variablesIn = (value: string) => [...value.matchAll(/var\(\s*(--[^\s,)]+)/g)].map(([, name = '']) => name);
