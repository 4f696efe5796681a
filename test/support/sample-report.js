// Made-up reports for the tests of what renders them.
import { PNG } from 'pngjs';

export const page = (path, fields = {}) => ({
  production: `https://example.com${path}`,
  test: `https://example.com.test${path}`,
  viewport: 'desktop',
  state: 'default',
  status: 'same',
  ...fields,
});

export const failedPage = (path, message = 'The test side answered 500.') =>
  page(path, { status: 'error', error: { side: 'test', message } });

export const PRICE = { before: '3,980円', after: '4,980円', context: { leading: '月額 ', trailing: '（税込）' } };

export const changedPage = (path, name = path.slice(1)) =>
  page(path, {
    status: 'changed',
    content: {
      changes: [{ kind: 'changed', selector: '.price', ...PRICE }],
      numbers: { removed: ['3,980'], added: ['4,980'] },
    },
    visual: {
      diffPixels: 96,
      diffRatio: 0.00004,
      sizes: { production: { width: 1280, height: 1800 }, test: { width: 1280, height: 1860 } },
      regions: [{ kind: 'changed', x: 300, y: 400, width: 12, height: 18 }],
      images: {
        production: `images/${name}-production.png`,
        test: `images/${name}-test.png`,
        diff: `images/${name}-diff.png`,
      },
    },
  });

export const finding = (pages, fields = {}) => ({
  id: 'a1b2c3',
  kind: 'number',
  summary: 'production: 3,980円 → test: 4,980円',
  ...PRICE,
  pages,
  ...fields,
});

export const crops = (name) => ({ production: `images/${name}-before.png`, test: `images/${name}-after.png` });

export function report(pages, findings = []) {
  const verdict = ['error', 'changed'].find((status) => pages.some((each) => each.status === status)) ?? 'same';
  const run = { version: '1.2.3', startedAt: '2026-03-04T05:06:07.000Z', durationMs: 4200, browser: 'chromium 156' };
  return { schemaVersion: 1, verdict, run, pages, findings };
}

/** Every string that a page or a URL list can influence holds `text`. */
export function reportFullOf(text) {
  const change = { before: text, after: text, selector: text, context: { leading: text, trailing: text } };
  const changed = {
    ...changedPage('/a', text),
    production: text,
    test: `https://example.com.test/${text}`,
    viewport: text,
    state: text,
    content: { changes: [{ kind: 'changed', ...change }], numbers: { removed: [text], added: [text] } },
    noise: [{ selector: text }],
    notes: [{ kind: 'limit', side: 'test', message: text }],
  };
  const found = finding([0], { ...change, id: text, summary: text, example: { page: 0, crops: crops(text) } });
  return report([changed, failedPage(`/${text}`, text), page(`/${text}`)], [found]);
}

/** A small PNG whose bytes follow from `name`; all of one width have the same length. */
export function pngOf(name, width = 40) {
  const png = new PNG({ width, height: 10 });
  png.data.fill(name);
  return PNG.sync.write(png, { deflateLevel: 0 });
}

export const inJapanese = (given) => ({ ...given, run: { ...given.run, lang: 'ja' } });
