// The judge's browser. It shares the binary with the product, and none of its code.
import { chromium } from 'playwright-core';
import { installJudge } from './in-page.mjs';

// Without these, the anti-aliasing of an unchanged page depends on its layers and on the order of repaints.
const FLAGS = ['--disable-lcd-text', '--disable-partial-raster', '--disable-background-networking'];

/** Lends `use` a tab. The browser is closed afterwards, so that the product has the machine to itself. */
export async function withTab(executablePath, use) {
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(installJudge);
    // A full-page screenshot fires `resize`, on which SB Admin's table measures its columns again.
    await page.addInitScript(() => addEventListener('resize', (event) => event.stopImmediatePropagation(), true));
    return await use({
      open: (url) => page.goto(url),
      call: (method, argument) => page.evaluate(([name, value]) => window.judge[name](value), [method, argument]),
      shoot: () => page.screenshot({ fullPage: true, animations: 'disabled' }),
    });
  } finally {
    await browser.close();
  }
}
