// Looks at an open pair until its findings are certain: compare, inspect, confirm.
import type { Analysis } from '../../compare/analysis.ts';
import { isNumberChange } from '../../compare/content.ts';
import type { Cause } from '../../compare/explain/cause.ts';
import type { Occurrence } from '../../findings/occurrence.ts';
import { area, type Box, between, bottom, right, roundOut, union } from '../../model/geometry.ts';
import type { Both } from '../../model/sides.ts';
import { analyse, checksLooks, withCoveredControls } from './analyse.ts';
import { removeNoise, type Sitting } from './confirm.ts';
import { inspect } from './inspect.ts';
import { onBothSides } from './load-pair.ts';

export interface Look {
  analysis: Analysis;
  occurrences: Occurrence[];
}

/** Taking noise out can uncover more that it had pushed about. */
const NOISE_PASSES = 2;
const MAX_GLIMPSE = { pixels: 8_000_000, side: 16_000 };

/** The causes that the chosen checks and the page's tolerance let count. */
function counting({ causes, visual }: Analysis, { checks: { only }, target }: Sitting): Cause[] {
  const looksChanged = !!visual && visual.result.diffRatio > target.maxDiffRatio;
  return causes.filter((cause) => {
    if (only === 'numbers') return cause.kind === 'text' && isNumberChange(cause.placed);
    if (only === 'visual') return looksChanged && cause.kind !== 'fact';
    const isText = cause.kind === 'text' ? !cause.placed.isRespelling : cause.kind === 'style' && cause.hides;
    return cause.kind === 'fact' || isText || looksChanged;
  });
}

async function look(sitting: Sitting): Promise<Look> {
  const { pair, checks, confirmed, noise } = sitting;
  // Noise is part of some ids until it is out, so on this page a finding is known again by its summary.
  const borneOut = new Set<string>();
  for (let pass = 0; ; pass++) {
    const plain = await analyse(pair, sitting.target, checks);
    const found = checksLooks(checks) ? await withCoveredControls(pair, plain) : plain;
    const analysis = { ...found, causes: counting(found, sitting), noisyText: noise.texts };
    const occurrences = await inspect(pair, analysis);
    const isCertain = occurrences.every(({ finding }) => confirmed.has(finding.id) || borneOut.has(finding.summary));
    const steady = pass === NOISE_PASSES || isCertain ? undefined : await removeNoise(sitting, analysis, occurrences);
    if (!steady) {
      if (pass < NOISE_PASSES) for (const { finding } of occurrences) confirmed.add(finding.id);
      return { analysis, occurrences };
    }
    for (const { finding } of steady) borneOut.add(finding.summary);
  }
}

/** Most panes hide nothing that differs, which a small picture of them shows sooner than a whole comparison. */
async function panesLookAlike({ pair }: Sitting, panes: Both<Box[] | undefined>): Promise<boolean> {
  if (!panes.production?.length || panes.production.length !== panes.test?.length) return false;
  const around = (boxes: Box[] = []) => {
    const box = roundOut(boxes.reduce(union));
    return between(Math.max(0, box.x), Math.max(0, box.y), right(box), bottom(box));
  };
  const boxes = { production: around(panes.production), test: around(panes.test) };
  const isSmall = (box: Box) =>
    area(box) > 0 && area(box) <= MAX_GLIMPSE.pixels && Math.max(box.width, box.height) <= MAX_GLIMPSE.side;
  if (!isSmall(boxes.production) || !isSmall(boxes.test)) return false;
  const { production, test } = await onBothSides((side) => pair[side].glimpse(boxes[side]));
  return Buffer.compare(production, test) === 0;
}

/** The page as it is, and then, if it keeps something out of sight, with that opened up. */
export async function looksAt(sitting: Sitting): Promise<[Look, ...Look[]]> {
  const { pair, checks } = sitting;
  const first = await look(sitting);
  if (!checksLooks(checks) || !Object.values(await onBothSides((side) => pair[side].hasFolded())).includes(true))
    return [first];
  const panes = await onBothSides((side) => pair[side].unfold());
  return (await panesLookAlike(sitting, panes)) ? [first] : [first, await look({ ...sitting, unfolded: true })];
}
