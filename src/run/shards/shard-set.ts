// Makes sure that some folders are the shards of one run: all of them, once each.

import { readReport } from '../../config/files/report-file.ts';
import { shownPath } from '../../config/files/text-file.ts';
import { differingOptions } from '../../config/shard.ts';
import { InputError } from '../../model/input-error.ts';
import type { ForMerge, Report, RunInfo } from '../../model/report.ts';
import { figure, plural } from '../../report/words.ts';
import type { Entry } from '../results/assemble.ts';

const FIX = 'Give the output folders of runs with `shard`.';
const MOST_NAMED = 10;

export interface ShardResult extends NonNullable<RunInfo['shard']> {
  folder: string;
  /** As messages call it. */
  name: string;
  run: RunInfo;
  list: string;
  lang: ForMerge['lang'];
  entries: Entry[];
  /** Only the first shard runs these. */
  others: Pick<Report, 'journeys' | 'clarity'>;
}

function readShard(folder: string, name: string): ShardResult {
  const { run, pages, journeys, clarity, forMerge } = readReport(folder, FIX);
  if (!run.shard || !forMerge) throw new InputError(`${name}: this run was not a shard. ${FIX}`);
  const entries = pages.flatMap((page, position) => {
    const trace = forMerge.traces[position];
    return trace ? { page, trace } : [];
  });
  return {
    ...run.shard,
    folder,
    name,
    run,
    list: forMerge.list,
    lang: forMerge.lang,
    entries,
    others: { journeys, clarity },
  };
}

function mismatch(one: ShardResult, other: ShardResult): string | undefined {
  if (one.run.version !== other.run.version) {
    return `come from different versions of pageparity (${one.run.version} and ${other.run.version}). Use one for all.`;
  }
  if (one.count !== other.count) {
    return `are parts of different splits (${one.index}/${one.count} and ${other.index}/${other.count}). Give every shard the same count.`;
  }
  if (one.list !== other.list || one.total !== other.total) {
    return `come from different lists (of ${figure(one.total)} and ${plural(other.total, 'page')}). Every shard needs the same pages in the same order, with the same test URLs, viewports and states.`;
  }
  const [option] = differingOptions(one.run.options, other.run.options);
  return option && `ran with different options (\`${option}\`). Give every shard the same.`;
}

/** The shards in their order. Throws an InputError. */
export function readShards(folders: string[], nameOf = shownPath): ShardResult[] {
  const shards = folders.map((folder) => readShard(folder, nameOf(folder))).sort((a, b) => a.index - b.index);
  const [first] = shards;
  if (!first) throw new InputError(`There is no shard to merge. ${FIX}`);
  const { count, total } = first;
  const byIndex = new Map<number, ShardResult>();
  for (const shard of shards) {
    const twin = byIndex.get(shard.index);
    const problem = mismatch(first, shard);
    if (problem) throw new InputError(`${first.name} and ${shard.name} ${problem}`);
    if (twin)
      throw new InputError(`Shard ${shard.index}/${count} is repeated: ${twin.name} and ${shard.name}. Give it once.`);
    byIndex.set(shard.index, shard);
  }

  const lacking = count - shards.length;
  if (lacking) {
    const named: string[] = [];
    for (let index = 1; named.length < Math.min(lacking, MOST_NAMED); index++) {
      if (!byIndex.has(index)) named.push(`${index}/${count}`);
    }
    const more = lacking > named.length ? ` and ${figure(lacking - named.length)} more` : '';
    throw new InputError(
      lacking === 1
        ? `Shard ${named} is missing, so there is no verdict. Run it, and merge again.`
        : `Shards ${named.join(', ')}${more} are missing, so there is no verdict. Run them, and merge again.`,
    );
  }

  const indexes = shards.flatMap(({ entries }) => entries.map(({ trace }) => trace.index));
  if (indexes.length !== total || new Set(indexes.filter((index) => index < total)).size !== total) {
    throw new InputError(`The shards do not hold each of the list's ${plural(total, 'page')} once. Run them again.`);
  }
  return shards;
}
