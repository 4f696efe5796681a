// Who the site takes us for. Nothing here follows the machine, so a laptop and the container are served alike.

import type { Browser, BrowserContextOptions } from 'playwright-core';
import manifest from '../../package.json' with { type: 'json' };
import type { Settings } from '../config/schema.ts';
import type { Viewport } from '../model/target.ts';
import type { Session } from './sessions.ts';

type Device = 'desktop' | 'tablet' | 'phone';

const NARROWEST_TABLET = 600;

const deviceOf = ({ mobile, width }: Viewport): Device =>
  mobile ? (width < NARROWEST_TABLET ? 'phone' : 'tablet') : 'desktop';

const majorOf = (browser: Browser) => /\d+/.exec(browser.version())?.[0] ?? '0';

const USER_AGENTS: Record<Settings['browser'], (device: Device, major: string) => string> = {
  chromium(device, major) {
    const system = device === 'desktop' ? 'X11; Linux x86_64' : 'Linux; Android 10; K';
    return `(${system}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${major}.0.0.0 ${device === 'phone' ? 'Mobile ' : ''}Safari/537.36`;
  },
  firefox(device, major) {
    const system = { desktop: 'X11; Linux x86_64', tablet: 'Android 14; Tablet', phone: 'Android 14; Mobile' }[device];
    return `(${system}; rv:${major}.0) Gecko/${device === 'desktop' ? '20100101' : `${major}.0`} Firefox/${major}.0`;
  },
  webkit(device, major) {
    const system = {
      desktop: 'Macintosh; Intel Mac OS X 10_15_7',
      tablet: 'iPad; CPU OS 18_6 like Mac OS X',
      phone: 'iPhone; CPU iPhone OS 18_6 like Mac OS X',
    }[device];
    return `(${system}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${major}.0 ${device === 'desktop' ? '' : 'Mobile/15E148 '}Safari/605.1.15`;
  },
};

const userAgent = (browser: Browser, settings: Settings, viewport: Viewport) =>
  `Mozilla/5.0 ${USER_AGENTS[settings.browser](deviceOf(viewport), majorOf(browser))} pageparity/${manifest.version}`;

export function visitorOptions(browser: Browser, settings: Settings, viewport: Viewport): BrowserContextOptions {
  return {
    viewport: { width: viewport.width, height: viewport.height },
    // Firefox has no mobile layout to switch on.
    isMobile: viewport.mobile && settings.browser !== 'firefox',
    hasTouch: viewport.mobile,
    userAgent: userAgent(browser, settings, viewport),
    colorScheme: settings['color-scheme'],
    locale: settings.locale,
    timezoneId: settings['time-zone'],
  };
}

/** The pointer rests in the corner of the screen, where it would at times hover over whatever the page has there. */
async function moveFromUnderPointer(cdp: Session) {
  const { windowId } = await cdp.send('Browser.getWindowForTarget');
  await cdp.send('Browser.setWindowBounds', { windowId, bounds: { left: 50, top: 50 } });
}

/** A screenshot ends by restoring the metrics of the session that took it, so ours must equal Playwright's. */
export const matchMetrics = (cdp: Session, { width, height, mobile }: Viewport) =>
  cdp.send('Emulation.setDeviceMetricsOverride', {
    width,
    height,
    screenWidth: width,
    screenHeight: height,
    mobile,
    deviceScaleFactor: 1,
  });

/** What Playwright's options leave undone in Chromium. */
export function completeVisitor(cdp: Session, browser: Browser, settings: Settings, viewport: Viewport) {
  const { mobile } = viewport;
  const brands = (version: string) => [
    { brand: 'Chromium', version },
    { brand: 'pageparity', version: manifest.version },
  ];
  return Promise.all([
    matchMetrics(cdp, viewport),
    moveFromUnderPointer(cdp),
    // The client hints would still say HeadlessChrome.
    cdp.send('Emulation.setUserAgentOverride', {
      userAgent: userAgent(browser, settings, viewport),
      acceptLanguage: settings.locale,
      platform: mobile ? 'Linux armv81' : 'Linux x86_64',
      userAgentMetadata: {
        brands: brands(majorOf(browser)),
        fullVersionList: brands(browser.version()),
        platform: mobile ? 'Android' : 'Linux',
        platformVersion: '',
        architecture: mobile ? '' : 'x86',
        model: '',
        mobile: deviceOf(viewport) === 'phone',
      },
    }),
  ]);
}
