// test/fixtures/016c9ff/ holds what that release's dist/ wrote for these pages: its report, and every finding accepted.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readAccepted } from '../../src/config/files/accepted-file.ts';
import { readReport } from '../../src/config/files/report-file.ts';
import { applyKnown, NOTHING_KNOWN } from '../../src/findings/accepted.ts';
import { renderHtml } from '../../src/report/html.ts';
import { ROOT } from '../support/cli.js';
import { PAGES_OF_EACH_KIND } from '../support/pages-of-each-kind.js';
import { replayTwins } from '../support/replay.js';

const FOLDER = join(ROOT, 'test/fixtures/016c9ff');
const earlier = readReport(FOLDER, '');

describe('what release 016c9ff stored', () => {
  const run = replayTwins('each-kind', PAGES_OF_EACH_KIND);

  it('names each change by the id that it has now', () => {
    const ids = ({ findings }) => findings.map(({ id, kind, pages }) => [id, kind, pages]);
    expect(ids(run.report)).toEqual(ids(earlier));
  });

  it.each([
    ['accepted file', { accepted: readAccepted(join(FOLDER, 'accepted.yml')).entries }],
    ['report, as a baseline,', { baseline: earlier }],
  ])('its %s still covers every change', (_, known) => {
    expect(run.report.verdict).toBe('changed');
    expect(applyKnown(run.report, { ...NOTHING_KNOWN, ...known })).toMatchObject({ verdict: 'same', stale: undefined });
  });

  it('its report still shows what varied', () => {
    expect(renderHtml(earlier, () => undefined)).toMatch(/<section id="set-aside">.*varies between loads/s);
  });
});
