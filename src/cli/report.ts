// `pageparity report`: renders a stored run again.
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { readReport } from '../config/files/report-file.ts';
import { shownPath } from '../config/files/text-file.ts';
import { isFile } from '../config/pages/page-list.ts';
import { type Flags, loadSettings } from '../config/settings.ts';
import { InputError } from '../model/input-error.ts';
import { type Lang, langOf } from '../model/lang.ts';
import { chooseLang } from '../run/results/choose-lang.ts';
import { OutputFolder } from '../run/results/output.ts';
import { pictureSets } from '../run/results/picture-sets.ts';
import { addFlags, onlyFlags } from './flags.ts';
import { warnOfForeignSummary } from './summary-file.ts';

const REPORT_OPTIONS = ['lang', 'junit', 'out', 'config'] as const;

const en = {
  wrote: (file: string) => `Wrote ${file}`,
  missing: (count: number, first: string) =>
    count === 1
      ? `The report lacks an image, as ${first} is missing.`
      : `The report lacks ${count} images that are missing from the folder, such as ${first}.`,
};
const ja: typeof en = {
  wrote: (file) => `${file} を作成しました`,
  missing: (count, first) =>
    `画像 ${count} 件（${first}${count > 1 ? ' など' : ''}）が見つからないため、レポートには含まれていません。`,
};
const WORDS: Record<Lang, typeof en> = { en, ja };

export function addReportCommand(program: Command): Command {
  const command = program
    .command('report')
    .description("Renders report.html again from a run's report.json and images.")
    .argument('[DIR]', "The run's folder. Without it, the output folder.");
  return addFlags(command, REPORT_OPTIONS)
    .showHelpAfterError('Run pageparity report --help for the options.')
    .action((folder) => {
      render(folder, onlyFlags(program, REPORT_OPTIONS));
      process.exitCode = 0;
    });
}

function render(given: string | undefined, flags: Flags) {
  if (given && flags.out)
    throw new InputError('The report is written beside report.json. Give DIR or --out, not both.');
  const { settings } = loadSettings({ flags, cwd: process.cwd(), env: process.env }, given ? [] : ['out']);
  const place = given ? resolve(given).replace(/(?<=[/\\])report\.html$/, '') : settings.out;
  const output = new OutputFolder(isFile(place) ? dirname(place) : place);
  // Before it is read, or the report of a run that ends meanwhile would be replaced by its unfinished one.
  if (existsSync(place)) output.lock();
  const stored = readReport(place, 'Give the output folder of a run.');
  const lang = (!settings.lang && stored.run.lang) || chooseLang(settings.lang, stored.pages, process.env);
  const report = { ...stored, run: { ...stored.run, lang } };
  const written = output.writeViews(report, settings);
  warnOfForeignSummary(report, output.path);

  const words = WORDS[langOf(report)];
  const screenshots = report.journeys?.flatMap(({ failure }) => failure?.files?.screenshot ?? []) ?? [];
  const pictures = new Set([...screenshots, ...pictureSets(report).flatMap(Object.values)]);
  const missing = [...pictures].filter((path) => !output.hasImage(path));
  if (missing[0]) process.stderr.write(`${words.missing(missing.length, missing[0])}\n`);
  for (const name of written) process.stdout.write(`${words.wrote(shownPath(join(output.path, name)))}\n`);
}
