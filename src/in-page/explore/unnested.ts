/** A nested rule's selectors, as they would be written at the top. */
export const unnested = (list: string, parent: string, sign = '&') =>
  list.replace(/\\.|"[^"]*"|&|:scope\b/g, (part) => (part === sign ? `:is(${parent})` : part));
