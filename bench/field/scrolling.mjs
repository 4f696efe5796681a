// Real scrolling libraries and virtual lists. Each must be the same when only a class name differs, and show a changed
// price far from the first view.
const GSAP = (name) => ['gsap@3.13.0', `dist/${name}.min.js`];
const COLOURS = ['#264653', '#2a9d8f', '#8a5a00', '#6d597a', '#b23a48'];

const screens = (price, attributes = '') =>
  COLOURS.map(
    (colour, i) =>
      `<section ${attributes} style="height: 100vh; padding: 80px; box-sizing: border-box; color: #fff; background: ${colour}">
        <h2>Garden ${'ABCDE'[i]}</h2><p>${i === 3 ? price : 1000 + i * 10} yen</p></section>`,
  ).join('');

const SCROLLING = {
  locomotive: {
    files: ['css', 'js'].map((type) => ['locomotive-scroll@4.1.4', `dist/locomotive-scroll.min.${type}`]),
    body: (price) => `<div id="page" data-scroll-container>${screens(price, 'data-scroll-section')}</div>`,
    start: 'new LocomotiveScroll({ el: page, smooth: true })',
  },
  'scroll-trigger': {
    files: [GSAP('gsap'), GSAP('ScrollTrigger')],
    body: (price) => `<style>section { flex: 0 0 100% }</style>
      <div id="stage" style="overflow: hidden"><div id="page" style="display: flex">${screens(price)}</div></div>`,
    start: `gsap.to(page, { xPercent: -400, ease: 'none', scrollTrigger: { trigger: stage, pin: true, scrub: 1, end: '+=3000' } })`,
  },
  'scroll-smoother': {
    files: [GSAP('gsap'), GSAP('ScrollTrigger'), GSAP('ScrollSmoother')],
    body: (price) => `<div id="smooth-wrapper"><div id="smooth-content">${screens(price)}</div></div>`,
    start: 'gsap.registerPlugin(ScrollTrigger, ScrollSmoother); ScrollSmoother.create({ smooth: 1 })',
  },
  lenis: {
    files: ['lenis.css', 'lenis.min.js'].map((name) => ['lenis@1.1.20', `dist/${name}`]),
    body: screens,
    start: 'new Lenis({ autoRaf: true })',
  },
  'smooth-scrollbar': {
    files: [['smooth-scrollbar@8.8.4', 'dist/smooth-scrollbar.js']],
    body: (price) => `<div id="page" style="height: 100vh">${screens(price)}</div>`,
    start: 'Scrollbar.init(page)',
  },
  fullpage: {
    files: ['css', 'js'].map((type) => ['fullpage.js@4.0.30', `dist/fullpage.min.${type}`]),
    body: (price) => `<div id="page">${screens(price, 'class="section"')}</div>`,
    start: `new fullpage('#page', { licenseKey: 'gplv3-license' })`,
  },
  asscroll: {
    files: [['@ashthornton/asscroll@2.0.11', 'build/asscroll.min.js']],
    body: (price) => `<div asscroll-container><div asscroll>${screens(price)}</div></div>`,
    start: `const scroller = new ASScroll(); addEventListener('load', () => scroller.enable())`,
  },
  'scroll-magic': {
    files: [['scrollmagic@2.0.8', 'scrollmagic/minified/ScrollMagic.min.js']],
    body: (price) => `<style>section { flex: 0 0 100% }</style>
      <div id="stage" style="overflow: hidden"><div id="page" style="display: flex">${screens(price)}</div></div>`,
    start: `new ScrollMagic.Scene({ triggerElement: '#stage', triggerHook: 0, duration: 3000 }).setPin('#stage')
      .on('progress', ({ progress }) => (page.style.translate = -400 * progress + '%'))
      .addTo(new ScrollMagic.Controller())`,
  },
};

/** Gives `rows`, 300 lines of text, to the script. */
const list = (markup) => (price) =>
  `<h1>Stock</h1>${markup}<p>Counted in May.</p>
  <script>const rows = Array.from({ length: 300 }, (_, i) => 'Lot ' + i + ' at ' + (i === 150 ? ${price} : 400 + i) + ' yen')</script>`;

const LISTS = {
  'react-window': {
    files: [
      ['react@18.3.1', 'umd/react.production.min.js'],
      ['react-dom@18.3.1', 'umd/react-dom.production.min.js'],
      ['react-window@1.8.11', 'dist/index-prod.umd.js'],
    ],
    body: list('<div id="stock"></div>'),
    start: `const Row = ({ index, style }) => React.createElement('div', { style }, rows[index]);
      const sizes = { height: 400, width: 600, itemSize: 32, itemCount: rows.length };
      ReactDOM.createRoot(stock).render(React.createElement(ReactWindow.FixedSizeList, sizes, Row))`,
  },
  clusterize: {
    files: ['clusterize.css', 'clusterize.min.js'].map((name) => ['clusterize.js@1.0.0', name]),
    body: list('<div id="pane" class="clusterize-scroll"><table><tbody id="stock"></tbody></table></div>'),
    start: `new Clusterize({ rows: rows.map((row) => '<tr><td>' + row + '</td></tr>'), scrollId: 'pane', contentId: 'stock', rows_in_block: 15 })`,
  },
  hyperlist: {
    files: [['hyperlist@1.0.0', 'dist/hyperlist.js']],
    body: list('<div id="stock"></div>'),
    start: `const generate = (i) => Object.assign(document.createElement('div'), { textContent: rows[i] });
      HyperList.create(stock, { height: 400, itemHeight: 32, total: rows.length, generate })`,
  },
  tabulator: {
    files: ['css/tabulator.min.css', 'js/tabulator.min.js'].map((name) => ['tabulator-tables@6.3.1', `dist/${name}`]),
    body: list('<div id="stock"></div>'),
    start: `new Tabulator('#stock', { height: 400, data: rows.map((lot) => ({ lot })), columns: [{ title: 'Lot', field: 'lot', width: 300 }] })`,
  },
  'ag-grid': {
    files: [['ag-grid-community@32.3.3', 'dist/ag-grid-community.min.js']],
    body: list('<div id="stock" class="ag-theme-quartz" style="height: 400px"></div>'),
    start: `agGrid.createGrid(stock, { columnDefs: [{ field: 'lot', width: 300 }], rowData: rows.map((lot) => ({ lot })) })`,
  },
  'vue-virtual-scroller': {
    files: [
      ['vue@2.7.16', 'dist/vue.min.js'],
      ...['css', 'min.js'].map((type) => ['vue-virtual-scroller@1.1.2', `dist/vue-virtual-scroller.${type}`]),
    ],
    body: list(`<div id="stock"><recycle-scroller style="height: 400px" :items="rows" :item-size="32" v-slot="{ item }">
      <div style="height: 32px">{{ item }}</div></recycle-scroller></div>`),
    start: `new Vue({ el: '#stock', data: { rows } })`,
  },
};

function routesOf({ files, body, start }, newPrice) {
  return ({ side, file }) => {
    const isStyle = (path) => path.endsWith('.css');
    const tags = files.map(([, path]) =>
      isStyle(path) ? `<link rel="stylesheet" href="/${path}">` : `<script src="/${path}"></script>`,
    );
    const page = `<!doctype html><meta charset="utf-8"><title>Tea house</title>
      <body class="${side}" style="margin: 0">${tags.join('')}${body((side === 'test' && newPrice) || 1300)}<script>${start}</script>`;
    const served = files.map(([from, path]) => [
      `/${path}`,
      { type: isStyle(path) ? 'text/css' : 'text/javascript', body: file(from, path) },
    ]);
    return { '/': { type: 'text/html', body: page }, ...Object.fromEntries(served) };
  };
}

const named = (group, libraries) => Object.entries(libraries).map(([name, each]) => [`${group}/${name}`, each]);

export default [...named('scrolling', SCROLLING), ...named('virtual-list', LISTS)].flatMap(([name, library], i) => {
  const packages = library.files.map(([from]) => from);
  // A price of its own keeps a case from being confirmed by another's reloads.
  const price = 2900 + i;
  return [
    { name: `${name}/unchanged`, packages, routes: routesOf(library), expect: { status: 'same' } },
    {
      name: `${name}/price`,
      packages,
      routes: routesOf(library, price),
      expect: { status: 'changed', says: new RegExp(`1300 → test: ${price}`), findings: 1 },
    },
  ];
});
