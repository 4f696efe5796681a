/** A script or a stylesheet for the browser, as text. See scripts/browser-code.mjs. */
declare module '*?bundled' {
  const source: string;
  export default source;
}
