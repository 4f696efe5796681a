// Pages that look the same at rest, and differ, or do not, only under some condition.
import { filler, html } from './twins.js';

const BUTTON = '<p><a class="btn" href="/buy">Buy</a></p>';
const CARDS = '<div class="cards"><div>Sencha</div><div>Matcha</div><div>Hojicha</div></div>';
const ROW = '.cards { display: flex } .cards div { flex: 1; border: 1px solid }';
const MENU = (item) => `<ul class="menu"><li>Teas<ul class="sub"><li>${item}</li></ul></li></ul>${filler(3)}`;
const DROPS = '.sub { display: none; position: absolute; background: #eee } .menu li:hover .sub { display: block }';
const LONG = `<div class="page"><header>Tea house</header>${filler(40)}</div>`;
const STICKS = 'header { position: sticky; top: 0; background: #fff }';

/** One body under two stylesheets. `shared` is in both. */
const restyled =
  (body, shared, before, after, script) =>
  ({ pick }) =>
    html(body, `${shared} ${pick(before, after)}`, script);

const sheet = (css) => ({ type: 'text/css', body: css });

export const CHANGED = {
  hover: {
    '': () => `${html(BUTTON)}<link rel="stylesheet" href="app.css">`,
    'app.css': ({ pick }) =>
      sheet(`.btn { color: #fff; background: #036 }\n.btn:hover { background: ${pick('#059', '#c00')} }`),
  },
  'hover-above': restyled(
    '<div class="card"><h2>Sencha</h2></div>',
    '',
    '.card:hover h2 { color: #c00 }',
    '.card:hover h2 { color: #060 }',
  ),
  'hover-beside': restyled(
    `<label>Name</label> <span class="tip">As on your card</span>`,
    '.tip { opacity: 0 }',
    'label:hover + .tip { opacity: 1 }',
    '',
  ),
  'hover-elsewhere': restyled(
    '<div class="card"><h2>Sencha</h2><p>Green</p></div>',
    '',
    '.card:hover h2 { color: #c00 }',
    '.card h2:hover { color: #c00 }',
  ),
  'menu-style': restyled(MENU('Sencha'), DROPS, '.sub li { color: #060 }', '.sub li { color: #c00 }'),
  'menu-inherits': restyled(
    MENU('Sencha').replace('Teas', '<b>Teas</b>'),
    `${DROPS} b { color: #000 } .menu > li { list-style: none }`,
    '.menu { color: #063 }',
    '.menu { color: #c33 }',
  ),
  'bare-on-phone': restyled(
    '<div class="hero"><p>Sencha</p></div>',
    '.hero p { background: #fff } @media (max-width: 600px) { .hero { padding: 20px } }',
    '.hero { background: #063 }',
    '.hero { background: #c36 }',
  ),
  'menu-price': ({ pick }) => html(MENU(`Sencha ${pick(980, 890)} yen`), DROPS),
  'hover-variable': restyled(
    BUTTON,
    '.btn:hover { color: var(--lit) }',
    ':root { --lit: #059 }',
    ':root { --lit: #c00 }',
  ),
  'hover-underline': restyled(
    BUTTON,
    '.btn { text-decoration-line: none; text-decoration-thickness: 3px } .btn:hover { text-decoration-line: underline }',
    '.btn { text-decoration-color: #059 }',
    '.btn { text-decoration-color: #fc0 }',
  ),
  'hover-and-focus': restyled(
    BUTTON,
    '',
    '.btn:hover, .btn:focus { color: #059 }',
    '.btn:hover, .btn:focus { color: #c00 }',
  ),
  focus: restyled(
    '<input class="q" value="tea">',
    '.q { outline: none }',
    '.q:focus-visible { outline: 3px solid #059 }',
    '',
  ),
  'focus-within': restyled(
    '<form><input value="tea"></form>',
    '',
    'form:focus-within { background: #eef }',
    'form:focus-within { background: #fcc }',
  ),
  'focus-by-click': restyled(
    '<button>Buy</button>',
    '',
    'button:focus { background: #fc0 }',
    'button:focus-visible { background: #fc0 }',
  ),
  'skip-link': restyled(
    `<a class="skip" href="#main">Skip</a>${filler(2)}`,
    '.skip { position: absolute; top: -60px }',
    '.skip:focus { top: 0 }',
    '',
  ),
  active: restyled(BUTTON, '', '.btn:active { color: #059 }', '.btn:active { color: #c00 }'),
  checked: restyled('<input type="checkbox"><label>Gift wrap</label>', '', ':checked + label { font-weight: 700 }', ''),
  disabled: restyled('<button>Buy</button>', '', 'button:disabled { opacity: .3 }', 'button:disabled { opacity: 1 }'),
  invalid: restyled(
    '<input type="email" value="a@b.example">',
    'input { border: 2px solid #999 }',
    'input:invalid { border-color: #c00 }',
    '',
  ),
  phone: restyled(
    CARDS,
    ROW,
    '@media (max-width: 600px) { .cards { display: block } }',
    '@media (max-width: 600px) { .card { display: block } }',
  ),
  'moved-breakpoint': restyled(
    CARDS,
    ROW,
    '@media (width < 600px) { .cards { display: block } }',
    '@media (width < 640px) { .cards { display: block } }',
  ),
  'moved-layout': restyled(
    BUTTON + CARDS,
    ROW,
    ...[700, 760].map((px) => `@media (max-width: ${px}px) { .cards { display: block } .btn { font-size: 30px } }`),
  ),
  'off-page': restyled(
    `<nav>Teas</nav>${BUTTON}`,
    'nav { position: fixed; top: 0; left: -400px; width: 300px; height: 200px; box-shadow: 0 0 20px #000 }',
    '@media (max-width: 600px) { nav { left: -330px } }',
    '@media (max-width: 600px) { nav { left: -302px } }',
  ),
  shorter: restyled(
    `${CARDS}<footer>Open daily</footer>`,
    `${ROW} body { margin: 0 } footer { height: 660px; background: #036 }`,
    '@media (max-width: 500px) { .cards { display: block } }',
    '',
  ),
  'end-of-range': restyled(
    '<div class="hero">Sencha</div>',
    '.hero { background: #cfc }',
    '@media (max-width: 1024px) { .hero { max-width: 900px } }',
    '@media (max-width: 1024px) { .hero { max-width: 920px } }',
  ),
  wide: restyled(
    BUTTON,
    '@media (min-width: 1700px) { p { margin: 0 } }',
    '@media (min-width: 90em) { .btn { color: #060 } }',
    '@media (min-width: 90em) { .btn { color: #c00 } }',
  ),
  fluid: restyled(
    `<div class="hero">Sencha</div>`,
    '.hero { width: 600px; background: #cfc }',
    '.hero { max-width: 100% }',
    '',
  ),
  container: restyled(
    `<div class="box">${CARDS}</div>`,
    `${ROW} .box { container-type: inline-size }`,
    '@container (width < 500px) { .cards { display: block } }',
    '@container (width < 540px) { .cards { display: block } }',
  ),
  'phone-text': ({ pick }) =>
    html(
      `${filler(1)}<p class="call">Call ${pick('0120-111', '0120-999')}</p>`,
      '@media (min-width: 768px) { .call { display: none } }',
    ),
  'phone-hover': restyled(
    BUTTON,
    '',
    '@media (max-width: 600px) { .btn:hover { color: #059 } }',
    '@media (max-width: 600px) { .btn:hover { color: #c00 } }',
  ),
  dark: restyled(
    '<p class="n">In stock</p>',
    '',
    '@media (prefers-color-scheme: dark) { .n { background: #111; color: #eee } }',
    '@media (prefers-color-scheme: dark) { .n { background: #111 } }',
  ),
  'dark-variable': restyled(
    '<p class="n">In stock</p>',
    ':root { --ink: #111 } @media (prefers-color-scheme: dark) { :root { --ink: #eee; background: #333 } }',
    '.n { color: var(--ink) }',
    '.n { color: #111 }',
  ),
  'dark-by-script': restyled(
    '<p class="n">In stock</p>',
    '',
    '.dark .n { color: #059 }',
    '.dark .n { color: #c00 }',
    `document.body.classList.toggle('dark', matchMedia('(prefers-color-scheme: dark)').matches)`,
  ),
  print: restyled(`<nav>Home</nav>${filler(1)}`, '', '@media print { nav { display: none } }', ''),
  motion: restyled(
    BUTTON,
    '.btn { transition: color 1s }',
    '@media (prefers-reduced-motion: reduce) { .btn { transition: none } }',
    '',
  ),
  sticky: restyled(LONG, 'header { top: 0 }', 'header { position: sticky }', 'header { position: relative }'),
  'sticky-held': restyled(
    LONG,
    `${STICKS} .page { display: flow-root; padding: 0 10px }`,
    '',
    '.page { overflow-x: hidden }',
  ),
  'sticky-clear': restyled(
    LONG,
    'header { position: sticky; top: 0; padding: 10px }',
    'header { background: #fff }',
    '',
  ),
  cursor: restyled('<button>Buy</button>', '', 'button { cursor: pointer }', ''),
  unclickable: restyled(BUTTON, '', '', '.btn { pointer-events: none }'),
  inert: ({ pick }) => html(`<div ${pick('', 'inert')}>${BUTTON}</div>`),
  'other-origin': {
    '': ({ origins, pick }) =>
      `${html(BUTTON)}<link rel="stylesheet" href="${pick(origins.test, origins.production)}/other-origin/${pick('old', 'new')}.css">`,
    'old.css': () => sheet('@import "shared.css"; .btn:hover { color: var(--old) }'),
    'new.css': () => sheet('@import "shared.css"; .btn:hover { color: var(--new) }'),
    'shared.css': () => sheet(':root { --old: #059; --new: #c00 }'),
  },
  shadow: ({ pick }) =>
    html(
      '<tea-card></tea-card>',
      '',
      `$('tea-card').attachShadow({ mode: 'closed' }).innerHTML = '<style>:host(:hover) b { color: ${pick('#059', '#c00')} }</style><b>Sencha</b>'`,
    ),
  'by-script': ({ pick }) =>
    html(BUTTON, '', `document.styleSheets[0].insertRule('.btn:hover { color: ${pick('#059', '#c00')} }')`),
  nested: restyled(
    '<p class="group"><b class="md:lit">Sencha</b></p>',
    '',
    ...['#059', '#c00'].map(
      (colour) =>
        `@layer utilities { .md\\:lit { &:is(:where(.group):hover *) { @media (hover: hover) { color: ${colour} } } } }`,
    ),
  ),
  outweighed: restyled(
    BUTTON,
    '.btn:hover { color: #060 } @media (max-width: 600px) { .btn { color: #333 } }',
    '',
    'a { color: #c2185b !important }',
  ),
  'rest-and-phone': restyled(
    BUTTON,
    '.btn { background: #eee }',
    '.btn { padding: 5px }',
    '.btn { padding: 8px } @media (max-width: 600px) { .btn { padding: 16px } }',
  ),
  'also-at-rest': restyled(
    BUTTON,
    '.btn:hover { font-weight: 700 } @media (max-width: 600px) { .btn { display: block } }',
    '.btn { padding: 4px; background: #eee }',
    '.btn { padding: 9px; background: #eee }',
  ),
};

export const SAME = {
  respelt: restyled(
    BUTTON + CARDS,
    ROW,
    '.btn:hover { color: #f00 } @media (max-width: 600px) { .cards { display: block } }',
    '@media (width<=600px){.cards{display:block}}a.btn:hover{color:red}',
  ),
  unmatched: restyled(BUTTON, '', '.tab:hover { color: red }', '.tab:hover { color: blue }'),
  overridden: restyled(
    BUTTON,
    '.btn { color: #060 !important }',
    '.btn:hover { color: red }',
    '.btn:hover { color: blue }',
  ),
  'mobile-first': restyled(
    CARDS,
    '.cards div { flex: 1 }',
    '.cards { display: flex } @media (max-width: 599.98px) { .cards { display: block } }',
    '@media (min-width: 600px) { .cards { display: flex } }',
  ),
  'flex-to-grid': restyled(
    CARDS,
    '',
    '.cards { display: flex } .cards div { flex: 1 }',
    '.cards { display: grid; grid-template-columns: 1fr 1fr 1fr }',
  ),
  'attribute-to-state': restyled(
    '<button>Buy</button>',
    '',
    'button[disabled] { opacity: .3 }',
    'button:disabled { opacity: .3 }',
  ),
  'cursor-on-hover': restyled(
    '<button>Buy</button>',
    '',
    'button { cursor: pointer }',
    'button:hover { cursor: pointer }',
  ),
  'sticky-wrapped': ({ pick }) =>
    html(
      pick(LONG, LONG.replace(/<header>.*<\/header>/, '<div class="bar">$&</div>')),
      pick(STICKS, STICKS.replace('header', '.bar')),
    ),
  'menu-clock': ({ visit, side }) => html(MENU(`${side.length * 1000 + visit * 37} people are looking`), DROPS),
  wrapped: ({ pick }) => html(`<h2>${pick('Sencha', '<span>Sencha</span>')}</h2>`),
  'low-window': restyled(
    BUTTON,
    '',
    '@media (max-height: 400px) { .btn { color: red } }',
    '@media (max-height: 400px) { .btn { color: blue } }',
  ),
};
