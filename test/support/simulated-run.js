// Output folders as `run` leaves them, from made-up outcomes and without a browser.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { listDigest, optionDigests, shardOf } from '../../src/config/shard.ts';
import { OutputFolder } from '../../src/run/results/output.ts';
import { Results } from '../../src/run/results/results.ts';
import { planOf } from './plan.js';
import { pngOf } from './sample-report.js';

export const idOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 10);

/** What a page comes to, in the place of `outcomeOf`. `site(path, target)` gives { changes, landed, status, pictures }. */
export function simulate(site, { output }, target, index) {
  const { changes = [], landed, status, pictures = true } = site(new URL(target.production).pathname, target) ?? {};
  if (status)
    return {
      result: { status: 'error', error: { side: 'test', message: `test answered ${status}`, status } },
      findings: [],
    };
  const save = (name, kinds) =>
    pictures
      ? Object.fromEntries(kinds.map((kind) => [kind, output.writeImage(`${name}-${kind}`, pngOf(`${name}-${kind}`))]))
      : undefined;
  const findings = changes.map(({ name, share = 0.1, ...fields }) => ({
    id: idOf(name),
    kind: 'text',
    summary: `${name} on page ${index + 1}`,
    ...fields,
    pages: [index],
    example: { page: index, crops: save(`${index + 1}-${idOf(name)}`, ['production', 'test']), share },
  }));
  const size = { width: 40, height: 10 };
  const result = {
    status: findings.length ? 'changed' : 'same',
    landed: landed && {
      production: new URL(landed[0], target.production).href,
      test: new URL(landed[1], target.test).href,
    },
    visual: {
      diffPixels: findings.length,
      diffRatio: findings.length / 400,
      sizes: { production: size, test: size },
      regions: [],
      images: findings.length ? save(`${index + 1}`, ['production', 'test', 'diff']) : undefined,
    },
  };
  return { result, findings };
}

export const shardFolders = (cwd, count) => Array.from({ length: count }, (_, n) => join(cwd, `shard-${n + 1}`));

/** Writes the shards of the urls.txt in `cwd`, and gives their folders. */
export function simulatedShards(cwd, site, count) {
  const plan = planOf({ cwd, flags: { urls: 'urls.txt' } });
  const list = listDigest(plan);
  const run = { version: '1.2.3', startedAt: '2026-03-04T05:06:07.000Z', durationMs: 1, options: optionDigests(plan) };
  return shardFolders(cwd, count).map((folder, n) => {
    const shard = { index: n + 1, count, total: plan.targets.length };
    const output = new OutputFolder(folder);
    output.prepare();
    const own = shardOf(plan.targets, shard);
    const results = new Results(plan.targets, plan.redact);
    for (const [index, target] of own) results.add(index, target, simulate(site, { output }, target, index));
    output.writeJson(results.report({ ...run, shard }, '', { indexes: [...own.keys()], list }));
    output.close();
    return folder;
  });
}
