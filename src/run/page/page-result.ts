// Turns what was judged into a page's part of the report, with its pictures.
import { isNumberChange } from '../../compare/content.ts';
import type { Comparison } from '../../compare/diff.ts';
import type { Verdict } from '../../compare/judge.ts';
import type { PlacedChange } from '../../compare/text/changes.ts';
import { unchanged } from '../../compare/visual.ts';
import type { Explanation } from '../../findings/explain.ts';
import { findingOf } from '../../findings/occurrence.ts';
import { outcomesOf } from '../../findings/outcome.ts';
import type { Looks } from '../../findings/outcomes/look.ts';
import type { PlacedSetAside } from '../../findings/set-aside.ts';
import { withEnglish } from '../../messages/render.ts';
import type { LoadSummary } from '../../model/recording.ts';
import type { Finding, PageResult, SetAside } from '../../model/report.ts';
import { type Both, both } from '../../model/sides.ts';
import type { View } from '../../model/view.ts';
import { checksLooks, type PageContext } from './context.ts';
import { displacement, markedShare, saveCrops, savePictures } from './pictures.ts';

const MAX_SET_ASIDE_CROPS = 10;
const MAX_NOISE = 20;

/** One way in which the page was compared, and what came of it. */
export interface Judged extends Explanation {
  comparison?: Comparison;
  /** The test side's last step. Unset at rest. */
  view?: View;
  verdict: Verdict;
  looks?: Looks;
  setAside: PlacedSetAside[];
}

export async function findingsOf(context: PageContext, judged: Judged[]): Promise<Finding[]> {
  const { index } = context;
  const findings = new Map<string, Finding>();
  for (const { comparison, occurrences, view } of judged) {
    const { visual, pictures } = comparison ?? {};
    for (const { finding, boxes, where } of occurrences) {
      if (findings.has(finding.id)) continue;
      const shown = pictures &&
        boxes && {
          crops: await saveCrops(context, finding.id, pictures, boxes),
          share: visual && markedShare(visual, boxes),
          displacedBy: displacement(boxes),
        };
      findings.set(finding.id, {
        ...findingOf(finding, where?.message),
        pages: [index],
        example: { page: index, view, ...shown },
      });
    }
  }
  for (const [id, outcome] of outcomesOf(judged, Object.values(context.listed)))
    Object.assign(findings.get(id) ?? {}, { outcomes: { [index]: outcome } });
  return [...findings.values()];
}

export async function setAsideOf(
  context: PageContext,
  judged: Pick<Judged, 'setAside'>[],
): Promise<Pick<PageResult, 'setAside' | 'noise'>> {
  const entries = new Map<string, SetAside>();
  let cropped = 0;
  for (const { place, summary, ...entry } of judged.flatMap(({ setAside }) => setAside)) {
    const key = JSON.stringify([entry, summary]);
    if (entries.has(key)) continue;
    const pictures = cropped < MAX_SET_ASIDE_CROPS ? place?.comparison.pictures : undefined;
    const crops = place && pictures && (await saveCrops(context, `aside-${++cropped}`, pictures, place.boxes));
    entries.set(key, { ...entry, ...withEnglish({ summary }), crops });
  }
  const setAside = [...entries.values()];
  const varying = new Set(setAside.flatMap(({ reason, selector }) => (reason === 'varies' && selector) || []));
  // Advice to ignore the whole page would leave nothing to compare.
  const noise = [...varying].filter((selector) => !/^html\b[^>]*$/.test(selector)).slice(0, MAX_NOISE);
  return {
    setAside: setAside.length ? setAside : undefined,
    noise: noise.length ? noise.map((selector) => ({ selector })) : undefined,
  };
}

/** Those of the first comparison in which something counts, with the text changes that only views show. */
export async function detailsOf(
  context: PageContext,
  loads: Both<LoadSummary>,
  judged: Judged[],
): Promise<Pick<PageResult, 'content' | 'visual'>> {
  const { only } = context;
  const compared = judged.filter(({ comparison }) => comparison);
  const changed = compared.filter(({ verdict }) => verdict.counting.length);
  const { content } = (changed[0] ?? compared[0])?.comparison ?? {};
  const { trees, visual } =
    (changed.find((each) => each.comparison?.visual) ?? changed[0] ?? compared[0])?.comparison ?? {};
  const sizes = both((side) => trees?.[side].snapshot.size ?? loads[side].fingerprint?.size ?? { width: 0, height: 0 });
  const keyOf = ({ change }: PlacedChange) =>
    JSON.stringify([change.kind, change.before, change.after, change.selector]);
  const listed = new Set(content?.changes.map(keyOf));
  const inViews = changed
    .flatMap(
      ({ view, occurrences, comparison }) => ((view || occurrences[0]?.where) && comparison?.content.changes) || [],
    )
    .filter((placed) => !listed.has(keyOf(placed)) && listed.add(keyOf(placed)));
  const changes = [...(content?.changes ?? []), ...inViews].filter(
    (change) => only !== 'numbers' || isNumberChange(change),
  );
  const images =
    visual && judged.some(({ verdict }) => verdict.counting.length) ? await savePictures(context, visual) : undefined;
  return {
    content:
      only === 'visual'
        ? undefined
        : { changes: changes.map(({ change }) => change), numbers: content?.numbers ?? { removed: [], added: [] } },
    visual: checksLooks(context) ? { ...(visual?.result ?? unchanged(sizes)), images } : undefined,
  };
}
