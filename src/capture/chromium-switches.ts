import { isIP } from 'node:net';
import { hasSession } from '../config/access/access.ts';
import type { RunSettings } from '../config/plan.ts';
import { proxiesIn } from '../config/proxy.ts';
import type { Settings } from '../config/schema.ts';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

/** Chromium reads only the last switch of a name, so ours must repeat how Playwright gives a desktop its mouse. */
export const PLAYWRIGHT_MOUSE = 'primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4';

/** Animated GIF, APNG, WebP and SVG images stay on their first frame. */
const STILL_IMAGES = 'imageAnimationPolicy=2';

/** A picture can then be taken of any part of the page as it is laid out. */
const UNCLIPPED = 'mainFrameClipsContent=false';

/** Chromium applies these anew with any preference, over the emulation of touch. So touch needs a browser of its own. */
const blinkSettings = (hasMouse: boolean) =>
  `--blink-settings=${hasMouse ? `${PLAYWRIGHT_MOUSE},` : ''}${STILL_IMAGES},${UNCLIPPED}`;

const REPEATABLE_PIXELS = [
  // Repainting part of a tile leaves other anti-aliasing at its edges than painting all of it.
  '--disable-partial-raster',
  '--disable-checker-imaging',
  // An animation on the compositor is drawn from a bitmap made at whatever moment it had reached.
  '--disable-threaded-animation',
  // Text on a layer of its own loses its colour fringes, and layers come and go with animations.
  '--disable-lcd-text',
  '--disable-smooth-scrolling',
  // With every frame in the page's process, one connection sees all requests and styles.
  '--disable-site-isolation-trials',
];

function hostResolverRules({ resolve }: Settings): string[] {
  const rules = resolve.map(({ pattern, address, port }) => {
    const host = address.includes(':') && !address.startsWith('[') ? `[${address}]` : address;
    return `MAP ${pattern} ${host}${port ? `:${port}` : ''}`;
  });
  // A rule for `*.example.com` is not meant for proxy.example.com.
  const proxies = Object.values(proxiesIn(process.env)).flatMap((proxy) => proxy?.url.hostname ?? []);
  const exceptions = [...new Set(proxies)].filter((host) => !isIP(host)).map((host) => `EXCLUDE ${host}`);
  return rules.length ? [`--host-resolver-rules=${[...rules, ...exceptions].join(', ')}`] : [];
}

/** Repeated for the same reason. */
export const PLAYWRIGHT_FEATURES = ['CDPScreenshotNewSurface', 'SkipListAccountsWithoutGaiaCookies'];
const PORT_BOUND_COOKIES = `--enable-features=${[...PLAYWRIGHT_FEATURES, 'EnablePortBoundCookies']}`;

// Disabling RenderDocument would save a tenth of the CPU, but calls into a warm tab's frames then hang at times.
// A view of one pixel would save as much, but pictures then lack a layer or a tile at times.
export function chromiumArguments(settings: RunSettings, hasMouse: boolean): string[] {
  const cookies = Object.values(settings.access).some(hasSession) ? [PORT_BOUND_COOKIES] : [];
  return [...QUIET, blinkSettings(hasMouse), ...REPEATABLE_PIXELS, ...hostResolverRules(settings), ...cookies];
}

/**
 * A document that did not come over the network counts as public, and may load nothing from a local address, not even
 * from its own site. This lifts that protection, so it is only for a browser that shows script-free copies.
 */
export const FOR_COPIES = ['--ip-address-space-overrides=0.0.0.0/0=public,[::]/0=public'];
