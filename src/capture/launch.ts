import type { Browser } from 'playwright-core';
import playwright from 'playwright-core';
import { hasSession } from '../config/access.ts';
import type { RunSettings } from '../config/plan.ts';
import type { Settings } from '../config/schema.ts';
import { InputError } from '../model/input-error.ts';
import { findEngine } from './find-engine.ts';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

const REPEATABLE_PIXELS = [
  // Animated GIF, APNG, WebP and SVG images stay on their first frame.
  '--blink-settings=imageAnimationPolicy=2',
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
  return rules.length ? [`--host-resolver-rules=${rules.join(', ')}`] : [];
}

/** The features after the first are Playwright's own, whose switch this one replaces. */
const PORT_BOUND_COOKIES =
  '--enable-features=EnablePortBoundCookies,CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies';

function chromiumArguments(settings: RunSettings): string[] {
  const cookies = Object.values(settings.access).some(hasSession) ? [PORT_BOUND_COOKIES] : [];
  return [...QUIET, ...REPEATABLE_PIXELS, ...hostResolverRules(settings), ...cookies];
}

export async function launch(settings: RunSettings): Promise<Browser> {
  const executablePath = findEngine(settings);
  try {
    return await playwright[settings.browser].launch({
      executablePath,
      args: settings.browser === 'chromium' ? chromiumArguments(settings) : [],
      firefoxUserPrefs: { 'image.animation_mode': 'none' },
      timeout: 60_000,
      // The run handles signals itself, so that it can still write its report.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    const lines = String((error as Error).message).split('\n');
    const cause = (lines.find((line) => line.includes('[err]')) ?? lines[0] ?? '').replace(/^.*(\[err\]|launch:) /, '');
    throw new InputError(`${executablePath} did not start: ${cause}\nPoint \`browser-path\` at a working browser.`);
  }
}
