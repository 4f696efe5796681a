// Compares one page, from loading it to its result: compare, confirm, inspect.
import type { Analysis } from '../compare/analysis.ts';
import { isNumberChange } from '../compare/content.ts';
import type { Cause } from '../compare/explain/cause.ts';
import { unchanged } from '../compare/visual.ts';
import type { Sighting } from '../findings/sighting.ts';
import type { Size } from '../model/geometry.ts';
import type { Check, Finding, PageResult } from '../model/report.ts';
import { both } from '../model/sides.ts';
import type { Target } from '../model/target.ts';
import { analyse, checksLooks, withCoveredControls } from './analyse.ts';
import { freshChance, removeNoise, type Sitting } from './confirm.ts';
import { inspect } from './inspect.ts';
import { closePair, loadPair, onBothSides, type Studio } from './load-pair.ts';
import type { OutputFolder } from './output.ts';
import { landingOf, notesOf, sightingsOfVisit } from './page-notes.ts';
import { saveCrops, savePictures } from './pictures.ts';
import { provenSame } from './proof.ts';

export interface Workshop extends Studio {
  output: OutputFolder;
  only?: Check;
  align?: boolean;
}

export interface PageOutcome {
  result: Omit<PageResult, 'production' | 'test' | 'viewport' | 'state'>;
  findings: Finding[];
}

const MAX_CROPS = 20;
/** Taking noise out can uncover more that it had pushed about. */
const NOISE_PASSES = 2;

/** For each run, the findings that reloads have borne out. A page that shows only those needs no reload. */
const confirmedIn = new WeakMap<Workshop, Set<string>>();

interface Look {
  analysis: Analysis;
  sightings: Sighting[];
}

/** The causes that the chosen checks and the page's tolerance let count. */
function counting({ causes, visual }: Analysis, { checks: { only }, target }: Sitting): Cause[] {
  const looksChanged = !!visual && visual.result.diffRatio > target.maxDiffRatio;
  return causes.filter((cause) => {
    if (only === 'numbers') return cause.kind === 'text' && isNumberChange(cause.placed);
    if (only === 'visual') return looksChanged && cause.kind !== 'fact';
    const isContent =
      cause.kind === 'fact' ||
      (cause.kind === 'text' && !!cause.placed.change.context) ||
      (cause.kind === 'style' && cause.hides);
    return isContent || looksChanged;
  });
}

async function look(sitting: Sitting, confirmed: Set<string>, noise: Set<string>): Promise<Look> {
  for (let pass = 0; ; pass++) {
    const plain = await analyse(sitting.pair, sitting.target, sitting.checks);
    const found = checksLooks(sitting.checks) ? await withCoveredControls(sitting.pair, plain) : plain;
    const analysis = { ...found, causes: counting(found, sitting) };
    const sightings = await inspect(sitting.pair, analysis);
    if (pass === NOISE_PASSES || sightings.every(({ finding }) => confirmed.has(finding.id)))
      return { analysis, sightings };
    const removed = await removeNoise(sitting, analysis, sightings);
    for (const selector of removed) noise.add(selector);
    if (removed.length) continue;
    for (const { finding } of sightings) confirmed.add(finding.id);
    return { analysis, sightings };
  }
}

async function findingsOf(output: OutputFolder, index: number, looks: Look[], others: Sighting[]): Promise<Finding[]> {
  const all = [
    ...others.map((sighting) => ({ sighting, visual: undefined })),
    ...looks.flatMap(({ analysis: { visual }, sightings }) => sightings.map((sighting) => ({ sighting, visual }))),
  ];
  const findings = new Map<string, Finding>();
  for (const {
    sighting: { finding, boxes },
    visual,
  } of all) {
    if (findings.has(finding.id)) continue;
    const crops =
      visual && boxes && findings.size < MAX_CROPS
        ? await saveCrops(output, `${index + 1}-${finding.id}`, visual, boxes)
        : undefined;
    findings.set(finding.id, { ...finding, pages: [index], example: { page: index, ...crops } });
  }
  return [...findings.values()];
}

function provenOutcome({ target, pair, checks }: Sitting, size: Size): PageOutcome {
  const result = {
    status: 'same' as const,
    landed: landingOf(target, pair),
    content: checks.only === 'visual' ? undefined : { changes: [], numbers: { removed: [], added: [] } },
    visual: checksLooks(checks) ? unchanged(both(() => size)) : undefined,
    notes: notesOf(pair),
  };
  return { result, findings: [] };
}

export async function comparePage(workshop: Workshop, target: Target, index: number): Promise<PageOutcome> {
  const { only, output, align = true } = workshop;
  const confirmed = confirmedIn.get(workshop) ?? new Set();
  confirmedIn.set(workshop, confirmed);
  const pair = await loadPair(workshop, target, freshChance());
  try {
    const sitting: Sitting = { studio: workshop, target, checks: { only, align }, pair, unfolded: false };
    const size = target.steps.length ? undefined : await provenSame(pair);
    if (size) return provenOutcome(sitting, size);
    const noise = new Set<string>();
    const first = await look(sitting, confirmed, noise);
    const looks = [first];
    if (
      checksLooks(sitting.checks) &&
      Object.values(await onBothSides((side) => pair[side].hasFolded())).includes(true)
    ) {
      await onBothSides((side) => pair[side].unfold());
      looks.push(await look({ ...sitting, unfolded: true }, confirmed, noise));
    }

    const findings = await findingsOf(output, index, looks, sightingsOfVisit(target, pair));
    const { content, trees, visual } = (looks.find(({ sightings }) => sightings.length) ?? first).analysis;
    const images = visual && findings.length ? await savePictures(output, `${index + 1}`, visual) : undefined;
    const changes = content.changes.filter((change) => only !== 'numbers' || isNumberChange(change));
    return {
      result: {
        status: findings.length ? 'changed' : 'same',
        landed: landingOf(target, pair),
        content:
          only === 'visual' ? undefined : { changes: changes.map(({ change }) => change), numbers: content.numbers },
        visual: checksLooks(sitting.checks)
          ? { ...(visual?.result ?? unchanged(both((side) => trees[side].snapshot.size))), images }
          : undefined,
        noise: noise.size ? [...noise].map((selector) => ({ selector })) : undefined,
        notes: notesOf(pair),
      },
      findings,
    };
  } finally {
    await closePair(pair);
  }
}
