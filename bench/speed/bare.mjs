// The floor for any tool: loads both sides of pairs.json and, with `screenshot`, compares one fast picture of each.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { chromium } from 'playwright-core';

const [mode, executablePath] = process.argv.slice(2);
const queue = JSON.parse(readFileSync('pairs.json', 'utf8')).entries();
const browser = await chromium.launch({ executablePath });
const verdicts = [];

async function work() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const session = await page.context().newCDPSession(page);
  const visit = async (url) => {
    await page.goto(url);
    if (mode !== 'screenshot') return;
    const { cssContentSize } = await session.send('Page.getLayoutMetrics');
    const clip = { ...cssContentSize, scale: 1 };
    return (await session.send('Page.captureScreenshot', { clip, captureBeyondViewport: true, optimizeForSpeed: true }))
      .data;
  };
  for (const [index, [production, test]] of queue) {
    verdicts[index] = (await visit(production)) === (await visit(test)) ? 'same' : 'changed';
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
await browser.close();
if (mode === 'screenshot') writeFileSync('verdicts.json', JSON.stringify(verdicts));
