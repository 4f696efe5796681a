// Endless animations that the test side starts a moment later.
const GSAP = 'gsap@3.12.5';
const LOTTIE = 'lottie-web@5.12.2';

const site = (library, script) => ({
  '/': {
    type: 'text/html',
    body: `<!doctype html><title>Kettle</title><p>The water is boiling.</p>
      <div id="stage" style="width: 160px; height: 160px"></div><script src="/lib.js"></script><script>${script}</script>`,
  },
  '/lib.js': { type: 'text/javascript', body: library },
});

const tween = (name, { x = 300, duration = 1.3 }, expect) => ({
  name: `late-start/gsap-${name}`,
  packages: [GSAP],
  routes: ({ side, file }) => {
    const [delay, own] = side === 'test' ? [170, { x, duration }] : [0, { x: 300, duration: 1.3 }];
    const options = JSON.stringify({ ...own, repeat: -1, yoyo: true, ease: 'sine.inOut' });
    return site(
      file(GSAP, 'dist/gsap.min.js'),
      `stage.style.background = 'teal'; setTimeout(() => gsap.to(stage, ${options}), ${delay});`,
    );
  },
  expect,
});

function spinner(width) {
  const fixed = (k) => ({ a: 0, k });
  const ease = { x: [0.5], y: [0.5] };
  const r = {
    a: 1,
    k: [
      { t: 0, s: [0], i: ease, o: ease },
      { t: 55, s: [360] },
    ],
  };
  const shapes = [
    { ty: 'el', s: fixed([width, 30]), p: fixed([20, 0]) },
    { ty: 'fl', c: fixed([0, 0.5, 0.5, 1]), o: fixed(100) },
  ];
  const layers = [{ ty: 4, ip: 0, op: 55, st: 0, ks: { r, p: fixed([80, 80, 0]) }, shapes }];
  return { v: '5.7.0', fr: 25, ip: 0, op: 55, w: 160, h: 160, layers };
}

const lottie = (name, renderer, width, expect) => ({
  name: `late-start/lottie-${renderer}-${name}`,
  packages: [LOTTIE],
  routes: ({ side, file }) => {
    const options = JSON.stringify({ renderer, loop: true, animationData: spinner(side === 'test' ? width : 90) });
    return site(
      file(LOTTIE, 'build/player/lottie.min.js'),
      `setTimeout(() => lottie.loadAnimation({ container: stage, ...${options} }), ${side === 'test' ? 250 : 0});`,
    );
  },
  expect,
});

const LATE = { status: 'same', says: /set aside as varies: when the animation/ };
const CHANGED = { status: 'changed' };

export default [
  tween('late', {}, LATE),
  tween('shorter', { x: 260 }, CHANGED),
  tween('slower', { duration: 1.5 }, CHANGED),
  lottie('late', 'canvas', 90, LATE),
  lottie('resized', 'svg', 100, CHANGED),
];
