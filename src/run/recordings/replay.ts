// `pageparity replay`: compares the pages of a run again from its recordings, with no browser and no site.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import { redactUrls } from '../../config/access/url-secrets.ts';
import { shownPath } from '../../config/files/text-file.ts';
import type { Settings } from '../../config/schema.ts';
import { say } from '../../messages/message.ts';
import { withEnglish } from '../../messages/render.ts';
import { InputError } from '../../model/input-error.ts';
import type { Report } from '../../model/report.ts';
import { comparePage } from '../page/compare-page.ts';
import { freshMemory, type PageContext, type PageOutcome } from '../page/context.ts';
import { errorOf } from '../page/failure.ts';
import { withLang } from '../results/choose-lang.ts';
import { OutputFolder } from '../results/output.ts';
import { type Listed, Results } from '../results/results.ts';
import { FOLDER, FORMAT, type StoredPage } from './format.ts';
import { type ReadPicture, replayedLoads } from './replay-page.ts';

const FIX = 'Give the output folder of a run with `keep-recordings`.';

function readPage(file: string): StoredPage {
  let page: Partial<StoredPage> | undefined;
  try {
    page = JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    // Told below.
  }
  if (page?.format === FORMAT && page.setup?.page && Array.isArray(page.loads)) return page as StoredPage;
  throw new InputError(`${shownPath(file)} is damaged, or was written by another version. Record it again.`);
}

export function replayPage(
  page: StoredPage,
  readPicture: ReadPicture,
  writeImage: PageContext['writeImage'],
): Promise<PageOutcome> {
  return comparePage({ ...page.setup, ...freshMemory(), load: replayedLoads(page, readPicture), writeImage }).catch(
    (error) => {
      if (error instanceof InputError) throw error;
      return { result: { status: 'error', error: errorOf(error) }, findings: [] };
    },
  );
}

export async function replay(
  run: string,
  { out, lang, junit }: Pick<Settings, 'out' | 'lang' | 'junit'>,
): Promise<Report> {
  const folder = join(run, FOLDER);
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^\d+\.json$/.test(name))
    .sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10))
    .map((name) => join(folder, name));
  if (!files.length) throw new InputError(`${shownPath(run)} has no recordings. ${FIX}`);
  if (resolve(out) === resolve(run))
    throw new InputError('The replay would overwrite its own recordings. Choose another `out`.');

  const startedAt = new Date();
  // Read twice, so that only one page is in memory at a time.
  const setups = files.map((file) => readPage(file).setup);
  const pages = setups.map(({ page }) => ({ ...page, viewport: { name: page.viewport } }));
  const results = new Results(pages, redactUrls);
  const output = new OutputFolder(out);
  output.prepare({ junit });
  for (const [index, file] of files.entries()) {
    const page = readPage(file);
    const outcome = await replayPage(
      { ...page, setup: { ...page.setup, index } },
      (name) => readFileSync(join(folder, basename(name))),
      (name, png) => output.writeImage(name, png),
    );
    results.add(index, pages[index] as Listed, outcome);
  }
  const info = {
    version: manifest.version,
    startedAt: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
    only: setups[0]?.only,
    ...withEnglish({ warnings: [say('note.replay')] }),
  };
  const report = withLang(results.report(info, say('ending.stopped', { what: 'page' })), lang);
  output.writeJson(report);
  output.writeViews(report, { junit });
  output.close();
  return report;
}
