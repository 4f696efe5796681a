// Tells every difference that counts as a finding. Whatever goes wrong here costs a good sentence, never a change.
import type { Comparison } from '../compare/diff.ts';
import type { Difference } from '../compare/difference.ts';
import { copyOf } from '../compare/pixels/marks.ts';
import { findSuspects } from '../compare/suspects.ts';
import type { Cause } from './cause.ts';
import { clearEffects } from './effects.ts';
import { KINDS } from './kinds/index.ts';
import { findLeftovers, tellAsUnexplained } from './kinds/unexplained.ts';
import type { Occurrence } from './occurrence.ts';
import type { Marked, Scene, Subject } from './scene.ts';

export interface Explanation {
  occurrences: Occurrence[];
  /** What was thrown on the way. */
  failures: unknown[];
}

type Attempt = <T>(work: () => T[] | undefined | Promise<T[] | undefined>) => Promise<T[]>;

const markedIn = ({ layout, visual }: Comparison): Marked | undefined =>
  visual && {
    ...visual,
    layout,
    suspects: findSuspects(layout, visual),
    unclaimed: copyOf(visual.differing),
    shadows: [],
  };

function leftoversIn(scene: Scene, marked: Marked): Cause[] {
  clearEffects(marked.layout, scene.causes, marked.unclaimed);
  const late = KINDS.flatMap((kind) => kind.findLate?.(scene, marked) ?? []);
  clearEffects(marked.layout, late, marked.unclaimed);
  return [...late, ...findLeftovers(marked, [...scene.causes, ...late])];
}

async function tellScene(scene: Scene, attempt: Attempt): Promise<Occurrence[]> {
  const { marked } = scene;
  const add = (found: Cause[]) => {
    scene.causes = [...scene.causes, ...found];
  };
  for (const kind of KINDS) add(await attempt(() => kind.find?.(scene)));
  if (marked) add(await attempt(() => leftoversIn(scene, marked)));
  // Pixels that do not count were accounted for all the same, as that shows which style hid a text that does.
  const counting = new Set(scene.counting);
  if (!scene.counting.some(({ kind }) => kind === 'region'))
    scene.causes = scene.causes.filter(({ differences }) => differences?.some((each) => counting.has(each)));
  let told: Occurrence[] = [];
  for (const kind of KINDS) told = [...told, ...(await attempt(() => kind.tell?.(scene, told)))];
  return told;
}

export async function explain(subject: Subject): Promise<Explanation> {
  const { comparison, page } = subject;
  const failures: unknown[] = [];
  const attempt: Attempt = async (work) => {
    try {
      return (await work()) ?? [];
    } catch (error) {
      failures.push(error);
      return [];
    }
  };
  let occurrences: Occurrence[] = [];
  let untold = subject.counting;
  /** `tellsPixels` says whether the marked pixels were all gone through. */
  function add(more: Occurrence[], tellsPixels = false) {
    const told = new Set<Difference>(
      more.flatMap((each) => [each, ...(each.causes ?? [])]).flatMap((each) => each.differences ?? []),
    );
    occurrences = [...occurrences, ...more];
    untold = untold.filter((each) => !told.has(each) && !(tellsPixels && each.kind === 'region'));
  }

  const alone = (difference: Difference) =>
    KINDS.flatMap((kind) => kind.tellAlone?.(difference, page) ?? []).map((finding) => ({
      finding,
      differences: [difference],
    }));
  add(await attempt(() => untold.flatMap(alone)));
  if (comparison && untold.length) {
    const scene = { ...subject, comparison, counting: untold, causes: [] };
    const told = await attempt(() => tellScene({ ...scene, marked: markedIn(comparison) }, attempt));
    add(told, !failures.length && told.some(({ causes }) => causes?.length));
    // Text that a style took over is told by itself if that style went untold.
    if (untold.some(({ kind }) => kind !== 'region')) add(await tellScene({ ...scene, counting: untold }, attempt));
  }
  if (untold.length) add([tellAsUnexplained(comparison, untold)]);
  return { occurrences, failures };
}
