import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../../src/capture/launch.ts';
import { shoot } from '../../src/capture/screenshot.ts';
import { ROOT } from '../support/cli.js';
import { planOf } from '../support/plan.js';
import { html } from '../support/twins.js';

const ROW = `<tr>${'<td>Sencha is steamed</td>'.repeat(6)}</tr>`;
const LAYERS = `body { padding-top: 1000px } div { overflow: auto } table { border-collapse: collapse }
  td { border: 1px solid; background: #fff; will-change: transform; box-shadow: inset 0 0 30px #0004 }`;

/** Of 20 pictures that should be alike, how many are not like the most. */
async function oddPictures(browser) {
  const page = await browser.newPage({ viewport: { width: 375, height: 360 } });
  await page.setContent(html(`<div><table>${ROW.repeat(10)}</table></div>`, LAYERS));
  const inPage = readFileSync(join(ROOT, 'dist/in-page.js'), 'utf8');
  await page.addScriptTag({ content: `${inPage}; inPage.install('api', { startedAt: 0, random: 1 })` });
  const tab = {
    cdp: await page.context().newCDPSession(page),
    call: (name) => page.evaluate(`api.${name}()`),
    bounded: (work) => work,
  };

  const pictures = [];
  for (let round = 0; round < 20; round++) {
    for (const colour of ['transparent', '']) {
      await page.evaluate(`document.querySelector('td').style.backgroundColor = '${colour}'`);
      const { png } = await shoot(tab, { x: 0, y: 1000, width: 375, height: 300 });
      if (!colour) pictures.push(png.toString('base64'));
    }
    await shoot(tab, { x: 0, y: 0, width: 100, height: 100 });
  }
  const alike = Math.max(...pictures.map((each) => pictures.filter((other) => other === each).length));
  return pictures.length - alike;
}

test('a picture taken just after a change of style has all its layers painted', async () => {
  const { settings } = planOf({ args: ['http://127.0.0.1/', 'http://localhost/'] });
  const browser = await launch(settings, true, []);
  onTestFinished(() => browser.close());
  // Layers go missing only while the cores are busy.
  const odd = await Promise.all([1, 2, 3, 4].map(() => oddPictures(browser)));
  // Chromium still leaves a layer out of one picture in several hundred.
  expect(Math.max(...odd)).toBeLessThanOrEqual(1);
});
