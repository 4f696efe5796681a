// Joins the shards of a run into the output folder that one run would have left.
import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type { Settings } from '../../config/schema.ts';
import { applyKnown } from '../../findings/accepted.ts';
import { asMessage } from '../../messages/message.ts';
import { withEnglish } from '../../messages/render.ts';
import type { Known } from '../../model/acceptance.ts';
import { IMAGE_PATH, TRACE_PATH } from '../../model/fields.ts';
import { InputError } from '../../model/input-error.ts';
import type { Report, RunInfo } from '../../model/report.ts';
import { assemble } from '../results/assemble.ts';
import { withLang } from '../results/choose-lang.ts';
import { journeyFiles } from '../results/journey-files.ts';
import { OutputFolder } from '../results/output.ts';
import { pictureSets } from '../results/picture-sets.ts';
import { warnOfUnmatched } from '../results/unmatched.ts';
import { readShards, type ShardResult } from './shard-set.ts';

/** The only options that a merge reads. The others may need secrets that its job does not have. */
export const MERGE_OPTIONS = [
  'out',
  'config',
  'accepted',
  'also-accepted',
  'baseline',
  'lang',
  'junit',
  'clarity-history',
] as const;

/** Throws an InputError, before anything is written, unless the shards are whole. */
export function mergeShards(
  folders: string[],
  { out, baseline, lang, junit }: Pick<Settings, 'out' | 'baseline' | 'lang' | 'junit'>,
  known: Known,
  nameOf?: (folder: string) => string,
): Report {
  const output = new OutputFolder(out);
  output.spare(baseline);
  const shards = readShards(
    folders.map((given) => given.replace(/(^|[/\\])report\.json$/, '$1.')),
    nameOf,
  );
  const inTheWay = existsSync(out) && shards.find(({ folder }) => realpathSync(folder) === realpathSync(out));
  if (inTheWay)
    throw new InputError(`The merge would overwrite the shard in ${inTheWay.name}. Choose another \`out\`.`);

  const [first] = shards as [ShardResult];
  const files = new Map([...shards.flatMap(picturesOf), ...journeyFilesOf(first)]);
  const entries = shards.flatMap((shard) => shard.entries).sort((a, b) => a.trace.index - b.trace.index);
  const { pages, findings, markup } = assemble(entries);
  const found = { run: warnOfUnmatched(joinedRun(shards), pages), pages, findings, markup, ...first.others };
  const report = withLang(applyKnown(found, known), lang ?? first.lang);

  output.prepare({ junit });
  for (const paths of [...pictureSets(report), ...journeyFiles(report)]) {
    for (const [key, path] of Object.entries(paths)) {
      const [{ name }, content] = [parse(path), readFileSync(files.get(path) as string)];
      paths[key] = TRACE_PATH.test(path) ? output.writeTrace(name, content) : output.writeImage(name, content);
    }
  }
  output.writeJson(report);
  output.writeViews(report, { junit });
  output.close();
  return report;
}

/** Each path with its file. A name starts with its page's number in the list, so no shard can supply another's. */
const picturesOf = (shard: ShardResult) =>
  shard.entries.flatMap(({ page, trace }) =>
    filesOf(shard, pictureSets({ pages: [page], findings: trace.findings }), `${trace.index + 1}-`),
  );

const journeyFilesOf = (shard: ShardResult) => filesOf(shard, journeyFiles(shard.others), 'journey-');

function filesOf({ folder, name }: ShardResult, sets: Record<string, string>[], prefix: string): [string, string][] {
  // A link could lead to any file of this machine, which would then be published.
  const kindOf = (path: string) => lstatSync(join(folder, path), { throwIfNoEntry: false });
  return sets
    .flatMap((paths) => Object.values(paths))
    .map((path) => {
      const isOwn = (IMAGE_PATH.test(path) || TRACE_PATH.test(path)) && parse(path).name.startsWith(prefix);
      if (isOwn && kindOf(dirname(path))?.isDirectory() && kindOf(path)?.isFile()) return [path, join(folder, path)];
      throw new InputError(`${name}: ${path} is missing, or is no picture of this shard. Copy its whole folder again.`);
    });
}

/** From the first shard's start, for as long as the slowest took: a shard may have been run again much later. */
function joinedRun(shards: ShardResult[]): RunInfo {
  const runs = shards.map(({ run }) => run);
  const { version, only, options } = runs[0] as RunInfo;
  const all = runs.flatMap((run) => run.messages?.warnings ?? run.warnings?.map(asMessage) ?? []);
  const warnings = [...new Map(all.map((warning) => [JSON.stringify(warning), warning])).values()];
  return {
    version,
    startedAt: runs.map((run) => run.startedAt).sort()[0] as string,
    durationMs: Math.max(...runs.map((run) => run.durationMs)),
    browser: [...new Set(runs.flatMap((run) => run.browser ?? []))].join(', ') || undefined,
    only,
    ...(warnings.length > 0 && withEnglish({ warnings })),
    options,
    shards: shards.length,
  };
}
