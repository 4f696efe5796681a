const realStringify = JSON.stringify;

/** Old libraries give arrays and strings a `toJSON` of their own, which would garble our results. */
export function stringify(value: unknown): string | undefined {
  if (!('toJSON' in Array.prototype || 'toJSON' in Object.prototype)) return realStringify(value);
  return realStringify(value, function (this: Record<string, unknown>, key) {
    return this[key];
  });
}
