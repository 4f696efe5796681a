// The real browser code of development tools on the test side, and a real library's relative times.
const VITE = 'vite@8.4.6';
const WEBPACK = 'webpack-dev-server@5.2.7';
const ANSI = 'ansi-html-community@0.0.8';
const CHECKER = 'vite-plugin-checker@0.14.5';
const TIMEAGO = 'timeago.js@4.0.2';

const script = (body) => ({ type: 'text/javascript', body });
const page = (body) => ({
  type: 'text/html; charset=utf-8',
  body: `<!doctype html><title>Tea</title><h1>Sencha</h1><p>Steamed, rolled and dried.</p>${body}`,
});
const onTest = (side, code, imports = {}) =>
  page(
    side === 'test'
      ? `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module">${code}</script>`
      : '',
  );

export default [
  {
    name: 'vite-overlay',
    packages: [VITE],
    routes: ({ side, file }) => ({
      '/': onTest(
        side,
        `import { ErrorOverlay } from '/client.js';
        document.body.append(new ErrorOverlay({ message: 'Cannot find ./teas.js\\nDoes it exist?', stack: '' }));`,
        { '@vite/env': '/env.js' },
      ),
      '/env.js': script('export {};'),
      // The server would fill these in.
      '/client.js': script(String(file(VITE, 'dist/client/client.mjs')).replace(/\b__(?!PURE)[A-Z_]+__\b/g, '""')),
    }),
    expect: { status: 'error', says: /Vite: Cannot find \.\/teas\.js$/m },
  },
  {
    name: 'webpack-overlay',
    packages: [WEBPACK, ANSI],
    routes: ({ side, file }) => ({
      '/': onTest(
        side,
        `import { createOverlay } from '/overlay.js';
        createOverlay({}).send({ type: 'BUILD_ERROR', level: 'error', messages: ['Cannot find ./teas.js\\nin app.js'] });`,
        { 'ansi-html-community': '/ansi.js' },
      ),
      '/ansi.js': script(`const module = {};\n${file(ANSI, 'index.js')}\nexport default module.exports;`),
      '/overlay.js': script(file(WEBPACK, 'client/overlay.js')),
    }),
    expect: { status: 'error', says: /webpack-dev-server: Cannot find \.\/teas\.js$/m },
  },
  {
    name: 'vite-checker-without-errors',
    packages: [CHECKER],
    routes: ({ side, file }) => ({
      '/': onTest(side, `import { inject } from '/checker.js'; inject({ base: '/', overlayConfig: {} });`),
      '/checker.js': script(`const process = { env: {} };\n${file(CHECKER, 'dist/@runtime/main.js')}`),
    }),
    expect: { status: 'same', says: /dev-tools.*vite-plugin-checker/ },
  },
  ...['en_US', 'ja', 'de'].map((locale) => ({
    name: `timeago-${locale}`,
    packages: [TIMEAGO],
    routes: ({ side, file }) => ({
      '/': page(`<p><time datetime="2025-04-01T08:50:00Z"></time>, Mika</p><script src="/timeago.js"></script><script>
        const time = document.querySelector('time');
        time.textContent = timeago.format(time.dateTime, '${locale}', { relativeDate: '2025-04-01T${side === 'test' ? '09:02' : '08:53'}:00Z' });
        </script>`),
      '/timeago.js': script(file(TIMEAGO, 'dist/timeago.full.min.js')),
    }),
    expect: { status: 'same', says: /relative-time/ },
  })),
];
