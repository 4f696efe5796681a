// A plain Playwright script. It shares the browser binary with the product, and none of its capture or comparison.
import { chromium } from 'playwright-core';

// Without these, the anti-aliasing of an unchanged page depends on its layers and on the order of repaints.
const FLAGS = ['--disable-lcd-text', '--disable-partial-raster', '--disable-background-networking'];

const VIEWPORT = { width: 1280, height: 720 };

export async function openCamera(executablePath) {
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const idle = [];
  async function withTab(use) {
    const tab = idle.pop() ?? (await newTab(browser));
    const result = await use(tab);
    idle.push(tab);
    return result;
  }
  const spare = [];
  /** Calls `use` with a tab at rest on each URL. Unlike the others, these tabs tell the page of a resize. */
  async function withPages(urls, use) {
    const tabs = await Promise.all(urls.map(async (url) => load(spare.pop() ?? (await newActiveTab(browser)), url)));
    // A new tab's mouse lies on the page's top left corner, and hovers over what is there.
    for (const tab of tabs) await tab.mouse.move(-1, -1);
    const result = await use(tabs);
    for (const tab of tabs) {
      await tab.mouse.up();
      await tab.emulateMedia({ media: 'screen', colorScheme: 'light', reducedMotion: 'no-preference' });
      await tab.setViewportSize(VIEWPORT);
      spare.push(tab);
    }
    return result;
  }
  return {
    withPages,
    shoot: (url) => withTab((tab) => shoot(tab, url)),
    survey: (url) => withTab((tab) => survey(tab, url)),
    close: () => browser.close(),
  };
}

async function newTab(browser) {
  const tab = await browser.newPage({ viewport: VIEWPORT });
  // A full-page screenshot sometimes fires `resize`, on which SB Admin 2 folds its sidebar.
  await tab.addInitScript(() => addEventListener('resize', (event) => event.stopImmediatePropagation(), true));
  return tab;
}

async function newActiveTab(browser) {
  const tab = await browser.newPage({ viewport: VIEWPORT });
  // A press must follow no link, and a scroll must not fade in SB Admin 2's button.
  await tab.addInitScript(() => {
    for (const type of ['click', 'scroll']) {
      const swallow = (event) => {
        event.preventDefault();
        event.stopImmediatePropagation();
      };
      addEventListener(type, swallow, true);
    }
  });
  return tab;
}

async function load(tab, url) {
  await tab.goto(url);
  await tab.waitForFunction(isAtRest);
  return tab;
}

async function shoot(tab, url) {
  await load(tab, url);
  return tab.screenshot({ fullPage: true, animations: 'disabled' });
}

// Chart.js is all that animates by script on these pages.
function isAtRest() {
  return document.fonts.status === 'loaded' && !window.Chart?.animationService.animations.length;
}

/** A screenshot, with what the page shows and which parts of its stylesheets apply. */
async function survey(tab, url) {
  await tab.coverage.startCSSCoverage();
  const picture = await shoot(tab, url);
  const sheets = (await tab.coverage.stopCSSCoverage())
    .map((sheet) => ({ file: new URL(sheet.url).pathname, used: sheet.ranges }))
    .filter(({ file, used }) => file.endsWith('.css') && used.length)
    .sort((a, b) => a.file.localeCompare(b.file));
  return { picture, sheets, ...(await tab.evaluate(listShown)) };
}

function listShown() {
  const shown = [...document.body.querySelectorAll('*')].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().height > 1,
  );
  const distinct = (values) => [...new Set(values.filter(Boolean))];
  const textNodes = shown.flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text));
  return {
    texts: distinct(textNodes.map((node) => node.data.trim())),
    classLists: distinct(shown.map((element) => element.getAttribute('class'))),
    images: distinct(shown.map((element) => element.naturalWidth && element.getAttribute('src'))),
  };
}
