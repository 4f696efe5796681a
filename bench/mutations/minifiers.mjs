import { installed } from '../sites/download.mjs';

/** Each takes a stylesheet's bytes to minified ones, with the tool's defaults. */
export const MINIFIERS = {
  // Some of the sites' sheets have hacks for old browsers, which it refuses unless told to drop them.
  lightningcss: (code) =>
    Buffer.from(installed('lightningcss', '1.33.0').transform({ code, minify: true, errorRecovery: true }).code),
  csso: (code) => Buffer.from(installed('csso', '5.0.5').minify(code.toString()).css),
};

const results = new WeakMap();

/** A site keeps one buffer for each file, so a sheet is minified once however many pages use it. */
export function minified(minifier, bytes) {
  if (!results.has(bytes)) results.set(bytes, {});
  results.get(bytes)[minifier] ??= MINIFIERS[minifier](bytes);
  return results.get(bytes)[minifier];
}
