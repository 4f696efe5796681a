import { filler, html } from './twins.js';

export const css = (body) => ({ type: 'text/css', body });
export const linked = (sheet, body) => html(`<link rel="stylesheet" href="${sheet}">${body}`);

/** A page whose stylesheet, one rule a line, is given for each side. */
export const styled = (body, production, test) => ({
  '': ({ pick }) => linked('site.css', (typeof body === 'function' ? body(pick) : body) + filler(3)),
  'site.css': ({ pick }) => css(pick(production, test).join('\n')),
});
