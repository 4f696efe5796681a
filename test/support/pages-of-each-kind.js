// One page for each kind of finding. What has an id from its pixels is a plain box, so that no font has a say in it.
import { html, swatch } from './twins.js';

const page = (body, css) => html(`<h1>Tea house</h1>${body}`, css);
const box = (style) => `<div style="width: 60px; height: 40px; ${style}"></div>`;
const styled = (body, production, test) => ({
  '': () => page(`<link rel="stylesheet" href="site.css">${body}`),
  'site.css': ({ pick }) => ({ type: 'text/css', body: pick(production, test) }),
});

export const PAGES_OF_EACH_KIND = {
  same: () => page('<p>Open daily</p>'),
  number: ({ pick }) => page(`<p>A tin is ${pick('3,980', '4,980')} yen</p>`),
  'beside-noise': ({ pick, side, visit }) => page(`<p>${side[0]}${visit}x7 costs ${pick(300, 350)} yen</p>`),
  added: ({ pick }) => page(`<p>Sencha</p>${pick('', '<p>Closed today</p>')}`),
  moved: ({ pick }) => page(pick('<p>Sencha<p>Matcha<p>Bancha', '<p>Matcha<p>Bancha<p>Sencha')),
  element: ({ pick }) => page(pick(box('background: red'), '')),
  style: styled('<p class="note">Ships on Friday</p>', '.note { padding: 12px }', '.note { padding: 16px }'),
  class: ({ pick }) => page(`<p class="${pick('hot', '')}">Sale</p>`, '.hot { color: red }'),
  image: { '': () => page('<img src="tin.svg">'), 'tin.svg': ({ pick }) => swatch(pick('red', 'navy')) },
  drawing: ({ pick }) => page(`<svg><rect width="40" height="40" fill="${pick('red', 'navy')}"/></svg>`),
  canvas: ({ pick }) =>
    html('<canvas></canvas> Tea', '', `$('canvas').getContext('2d').fillRect(0, 0, ${pick(40, 60)}, 40)`),
  unexplained: ({ pick }) =>
    html(
      `${box(`background: linear-gradient(red, red) teal; background-blend-mode: ${pick('multiply', 'screen')}`)}Tea`,
    ),
  link: ({ pick }) => page(`<a href="/${pick('products', 'items')}/1?v=${pick(1, 2)}">Tin</a>`),
  'link-with-token': ({ pick, side, visit }) => page(`<a href="/buy/${pick(1, 2)}?csrf=${side}${visit}">Buy</a>`),
  form: ({ pick }) => page(`<form action="/${pick('order', 'checkout')}"><button>Buy</button></form>`),
  title: ({ pick }) => page('').replace('Tea house', pick('Tea house', 'Home')),
  redirect: { '': ({ pick }) => pick(page(''), { status: 301, headers: { location: 'new' } }), new: () => page('') },
  breakage: styled(
    '<button>Order</button><div class="veil"></div>',
    '.veil { position: absolute }',
    '.veil { position: absolute; inset: 0 }',
  ),
};
