// A tool's `prepare` writes its configuration and returns the processes to time; `verdicts` reads one status a pair.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readJson } from './folder.mjs';
import { peerModules } from './peers.mjs';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const BARE = fileURLToPath(new URL('bare.mjs', import.meta.url));
const VIEWPORT = { width: 1280, height: 720 };
const CORES = availableParallelism();

const pageparity = {
  prepare({ pairs, folder, browserPath }) {
    writeFileSync(join(folder, 'urls.txt'), pairs.map((pair) => `${pair.join(' ')}\n`).join(''));
    return [{ args: [CLI, '--urls', 'urls.txt', '--browser-path', browserPath], exits: [0, 1, 2] }];
  },
  verdicts: (folder) => readJson(folder, 'pageparity-out/report.json').pages.map(({ status }) => status),
};

const backstop = {
  prepare({ pairs, folder, browserPath }) {
    const config = {
      id: 'bench',
      viewports: [{ label: 'desktop', ...VIEWPORT }],
      scenarios: pairs.map(([referenceUrl, url], index) => ({
        label: `${index}`,
        referenceUrl,
        url,
        selectors: ['document'],
        misMatchThreshold: 0,
        requireSameDimensions: true,
      })),
      paths: { bitmaps_reference: 'reference', bitmaps_test: 'test', html_report: 'html', json_report: 'json' },
      engine: 'playwright',
      engineOptions: { browser: 'chromium', executablePath: browserPath },
      resembleOutputOptions: { usePreciseMatching: true },
      asyncCaptureLimit: 2 * CORES,
      asyncCompareLimit: 2 * CORES,
      report: ['json'],
      openReport: false,
    };
    writeFileSync(join(folder, 'backstop.json'), JSON.stringify(config, null, 2));
    const cli = join(peerModules(), 'backstopjs/cli/index.js');
    return [{ args: [cli, 'reference'] }, { args: [cli, 'test'], exits: [0, 1] }];
  },
  verdicts: (folder) =>
    readJson(folder, 'json/jsonReport.json')
      .tests.sort((a, b) => a.pair.label - b.pair.label)
      .map(({ status, pair }) => {
        if (pair.error || pair.engineErrorMsg) return 'error';
        return status === 'pass' ? 'same' : 'changed';
      }),
};

const playwright = {
  prepare({ pairs, folder, browserPath }) {
    const config = {
      fullyParallel: true,
      workers: CORES,
      reporter: [['line'], ['json', { outputFile: 'results.json' }]],
      expect: { timeout: 20_000, toHaveScreenshot: { threshold: 0.05 } },
      use: { viewport: VIEWPORT, launchOptions: { executablePath: browserPath } },
    };
    writeFileSync(join(folder, 'playwright.config.cjs'), `module.exports = ${JSON.stringify(config, null, 2)};\n`);
    const spec = `const { test, expect } = require(${JSON.stringify(join(peerModules(), '@playwright/test'))});
for (const [index, pair] of ${JSON.stringify(pairs)}.entries()) {
  test(String(index), async ({ page }) => {
    await page.goto(pair[process.env.SIDE]);
    await expect(page).toHaveScreenshot(index + '.png', { fullPage: true });
  });
}
`;
    writeFileSync(join(folder, 'pages.spec.cjs'), spec);
    const args = [join(peerModules(), '@playwright/test/cli.js'), 'test'];
    return [
      { args: [...args, '--update-snapshots'], env: { SIDE: '0' } },
      { args, env: { SIDE: '1' }, exits: [0, 1] },
    ];
  },
  verdicts: (folder) =>
    readJson(folder, 'results.json')
      .suites[0].specs.sort((a, b) => a.title - b.title)
      .map(({ ok, tests }) => {
        if (ok) return 'same';
        return tests[0].results[0].attachments.some(({ name }) => name.includes('-diff')) ? 'changed' : 'error';
      }),
};

const bare = (mode) => ({
  prepare({ pairs, folder, browserPath }) {
    writeFileSync(join(folder, 'pairs.json'), JSON.stringify(pairs));
    return [{ args: [BARE, mode, browserPath] }];
  },
});

export const TOOLS = {
  pageparity,
  backstop,
  playwright,
  'bare-load': bare('load'),
  'bare-screenshot': { ...bare('screenshot'), verdicts: (folder) => readJson(folder, 'verdicts.json') },
};

export const PEERS = ['backstop', 'playwright'];
