// Hand-made reports, for what is published from them.
export const page = (path, fields) => ({
  production: `https://shop.example${path}`,
  test: `https://shop.example.test${path}`,
  viewport: 'desktop',
  state: 'default',
  status: 'same',
  ...fields,
});

export const failedPage = (path, message) => page(path, { status: 'error', error: { side: 'test', message } });

export const report = (pages, findings = []) => ({
  schemaVersion: 1,
  verdict: ['error', 'changed'].find((status) => pages.some((entry) => entry.status === status)) ?? 'same',
  run: { version: '0.1.0', startedAt: '2026-03-04T05:06:07.000Z', durationMs: 1000 },
  pages,
  findings,
});
