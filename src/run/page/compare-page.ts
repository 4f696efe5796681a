// Compares one page, from loading it to its result: compare, confirm, inspect.
import { isNumberChange } from '../../compare/content.ts';
import { unchanged } from '../../compare/visual.ts';
import type { Occurrence } from '../../findings/occurrence.ts';
import type { Size } from '../../model/geometry.ts';
import type { Check, Finding, PageResult } from '../../model/report.ts';
import { both } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';
import type { OutputFolder } from '../results/output.ts';
import { checksLooks } from './analyse.ts';
import { refuseBlank } from './blank.ts';
import { freshSeed, type Sitting } from './confirm.ts';
import { closePair, type LoadContext, loadPair } from './load-pair.ts';
import { type Look, looksAt } from './look.ts';
import { landingOf, notesOf, occurrencesOfVisit } from './page-notes.ts';
import { saveCrops, savePictures } from './pictures.ts';
import { provenSame } from './proof.ts';

export interface RunContext extends LoadContext {
  output: OutputFolder;
  only?: Check;
  align: boolean;
  /** The ids of the findings that reloads have borne out. A page that shows only those needs no reload. */
  confirmed: Set<string>;
}

export interface PageOutcome {
  result: Omit<PageResult, 'production' | 'test' | 'viewport' | 'state'>;
  findings: Finding[];
  /** A digest of production's words, if it showed little but a login form. */
  loginForm?: string;
}

const MAX_CROPS = 20;

async function findingsOf(
  output: OutputFolder,
  index: number,
  looks: Look[],
  others: Occurrence[],
): Promise<Finding[]> {
  const all = [
    ...others.map((occurrence) => ({ occurrence, visual: undefined })),
    ...looks.flatMap(({ analysis: { visual }, occurrences }) =>
      occurrences.map((occurrence) => ({ occurrence, visual })),
    ),
  ];
  const findings = new Map<string, Finding>();
  for (const {
    occurrence: { finding, boxes },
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

function provenOutcome({ target, pair, checks }: Sitting, size: Size, lang?: string): PageOutcome {
  const result = {
    status: 'same' as const,
    lang,
    landed: landingOf(target, pair),
    content: checks.only === 'visual' ? undefined : { changes: [], numbers: { removed: [], added: [] } },
    visual: checksLooks(checks) ? unchanged(both(() => size)) : undefined,
    notes: notesOf(pair),
  };
  return { result, findings: [] };
}

export async function comparePage(context: RunContext, target: Target, index: number): Promise<PageOutcome> {
  const { only, output, align, confirmed } = context;
  const pair = await loadPair(context, target, freshSeed());
  try {
    const noise = { selectors: new Set<string>(), texts: [] };
    const sitting: Sitting = {
      context: context,
      target,
      checks: { only, align },
      pair,
      confirmed,
      noise,
      unfolded: false,
    };
    const [lang, loginForm] = await Promise.all([
      pair.production.lang(),
      pair.production.loginForm(),
      refuseBlank(pair),
    ]);
    const size = await provenSame(pair);
    if (size) return { ...provenOutcome(sitting, size, lang), loginForm };
    const looks = await looksAt(sitting);
    const findings = await findingsOf(output, index, looks, occurrencesOfVisit(target, pair));
    const { content, trees, visual } = (looks.find(({ occurrences }) => occurrences.length) ?? looks[0]).analysis;
    const images = visual && findings.length ? await savePictures(output, `${index + 1}`, visual) : undefined;
    const changes = content.changes.filter((change) => only !== 'numbers' || isNumberChange(change));
    return {
      result: {
        status: findings.length ? 'changed' : 'same',
        lang,
        landed: landingOf(target, pair),
        content:
          only === 'visual' ? undefined : { changes: changes.map(({ change }) => change), numbers: content.numbers },
        visual: checksLooks(sitting.checks)
          ? { ...(visual?.result ?? unchanged(both((side) => trees[side].snapshot.size))), images }
          : undefined,
        noise: noise.selectors.size ? [...noise.selectors].map((selector) => ({ selector })) : undefined,
        notes: notesOf(pair),
      },
      findings,
      loginForm,
    };
  } finally {
    await closePair(pair);
  }
}
