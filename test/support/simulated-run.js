// Output folders as `run` leaves them, from made-up outcomes and without a browser.
import { join } from 'node:path';
import { pngOf } from './sample-report.js';

const hex = (text) => Buffer.from(text).toString('hex').padEnd(10, '0').slice(0, 10);

/** What a page comes to, in the place of `outcomeOf`. `site(path, target)` gives { changes, landed, status }. */
export function simulate(site, { output }, target, index) {
  const { changes = [], landed, status } = site(new URL(target.production).pathname, target) ?? {};
  if (status)
    return {
      result: { status: 'error', error: { side: 'test', message: `test answered ${status}`, status } },
      findings: [],
    };
  const save = (name, kinds) =>
    Object.fromEntries(kinds.map((kind) => [kind, output.writeImage(`${name}-${kind}`, pngOf(`${name}-${kind}`))]));
  const findings = changes.map(({ name, share = 0.1, ...fields }) => ({
    id: hex(name),
    kind: 'text',
    summary: `${name} on page ${index + 1}`,
    ...fields,
    pages: [index],
    example: { page: index, crops: save(`${index + 1}-${hex(name)}`, ['production', 'test']), share },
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

export const idOf = hex;
export const shardFolders = (cwd, count) => Array.from({ length: count }, (_, n) => join(cwd, `shard-${n + 1}`));
