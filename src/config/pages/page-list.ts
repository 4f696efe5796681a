// Gathers the pages to compare, from the arguments or from `urls`.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Message, say } from '../../messages/message.ts';
import { InputError } from '../../model/input-error.ts';
import type { Both } from '../../model/sides.ts';
import { readTextFile } from '../files/text-file.ts';
import type { LoadedSettings } from '../settings.ts';
import { hasWebScheme, isPath, quote } from '../values/address.ts';
import { isWanted } from '../values/path-pattern.ts';
import { ValueError } from '../values/values.ts';
import { MOST_LIST_BYTES, parseWithinLimits } from './list-limits.ts';
import type { PassedOver } from './list-warnings.ts';
import { pairOf } from './pairs.ts';
import { parseUrlList } from './url-list.ts';

interface Row {
  place?: string;
  cells: string[];
  /** Stands for the cells in messages when they hold values from the environment. */
  shown?: string;
}

interface Rows {
  rows: Row[];
  passedOver?: PassedOver;
}

const MOST_PAGES = 100_000;
const MOST_PROBLEMS_SHOWN = 10;
const LIST_FILE = /\.(?:txt|[ct]sv)$/i;

/** In list order, each pair once, as far as `include` and `exclude` want it. Every bad line is reported together. */
export function listPages(loaded: LoadedSettings, urlArguments: string[], cwd: string) {
  const pairs = new Map<string, Both<string>>();
  const problems: Message[] = [];
  const lists = urlArguments.length > 0 ? [{ rows: [argumentRow(loaded, urlArguments, cwd)] }] : configuredRows(loaded);
  for (const { place, cells, shown } of lists.flatMap(({ rows }) => rows)) {
    try {
      const pair = pairOf(cells, loaded.settings, shown);
      if (urlArguments.length === 0 && !isWanted(loaded.settings, pair.production)) continue;
      pairs.set(`${pair.production} ${pair.test}`, pair);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      problems.push(place ? say('at-place', { place, problem: error.data }) : error.data);
    }
    if (pairs.size > MOST_PAGES) {
      throw new InputError(
        `${loaded.placeOf(['urls'])}: the lists may have up to 100,000 pages in all. Narrow them with \`include\` or \`exclude\`.`,
      );
    }
  }
  if (problems.length > 0) throw refusal(problems);
  return { pages: [...pairs.values()], passedOver: lists.flatMap(({ passedOver }: Rows) => passedOver ?? []) };
}

function refusal(problems: Message[]): InputError {
  const hidden = problems.splice(MOST_PROBLEMS_SHOWN).length;
  return new InputError(
    say('lines', { items: [...problems, ...(hidden ? [say('list.more', { count: hidden })] : [])] }),
  );
}

export function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function argumentRow({ isFlag }: LoadedSettings, urlArguments: string[], cwd: string): Row {
  const cells = urlArguments.map((argument) => argument.trim());
  const [first = ''] = cells;
  const rival = ['urls', 'sitemap', 'crawl'].find(isFlag);
  if (rival) throw new InputError(`Both ${quote(first)} and --${rival} name the pages. Give one or the other.`);
  if (!first) throw new InputError('The URL argument is empty.');
  if (isFile(resolve(cwd, first))) {
    throw new InputError(`${quote(first)} is a file. To compare the pages that it lists, put --urls before it.`);
  }
  return { cells };
}

function configuredRows({ settings, placeOf, writtenAt }: LoadedSettings): Rows[] {
  if (!settings.urls) {
    if (settings.sitemap || settings.crawl) return [];
    if (!settings.production) {
      throw new InputError(
        'There are no pages to compare. Give a URL, or two folders, or --urls FILE, --sitemap URL or --crawl URL, or the same keys in pageparity.yml.',
      );
    }
    const shown = String(writtenAt(['production']));
    return [{ rows: [{ place: placeOf(['production']), cells: [settings.production], shown }] }];
  }
  return settings.urls.map((entry, index) => {
    const written = String(writtenAt(['urls', index]));
    const isPagePath = settings.production && isPath(written) && !LIST_FILE.test(entry) && !isFile(entry);
    if (!hasWebScheme(entry) && !isPagePath) return fileRows(entry, written);
    const shown = written === entry ? undefined : written;
    return { rows: parseUrlList(entry).rows.map(({ cells }) => ({ place: placeOf(['urls', index]), cells, shown })) };
  });
}

function fileRows(path: string, name: string): Rows {
  if (isFile(path) && statSync(path).size > MOST_LIST_BYTES)
    throw new InputError(say('at-place', { place: name, problem: say('list.too-large') }));
  const text = readTextFile(path, name, '`urls` names a text file with one URL a line.');
  const { rows, passedOver, problems } = parseWithinLimits(text);
  const placeOf = (line?: number) => (line ? `${name}:${line}` : name);
  if (problems.length > 0)
    throw refusal(problems.map(({ line, message }) => say('at-place', { place: placeOf(line), problem: message })));
  if (rows.length === 0) throw new InputError(`${name}: the list is empty. Add one production URL a line.`);
  return {
    rows: rows.map(({ line, cells }) => ({ place: placeOf(line), cells })),
    passedOver: passedOver && { ...passedOver, list: name },
  };
}
