// What each change comes to on a page, which an acceptance binds. Its id leaves that out, so as to group across pages.
// Nothing here may differ between two machines: no box, position, host, token or build hash.
import type { Comparison } from '../compare/diff.ts';
import { LOOK, type Outcome } from '../model/acceptance.ts';
import { groupBy } from '../model/group-by.ts';
import { findingId, type Occurrence } from './occurrence.ts';
import type { Aspect } from './outcomes/aspect.ts';
import { contentAspects } from './outcomes/content.ts';
import type { Looks } from './outcomes/look.ts';
import { styleAspects } from './outcomes/style.ts';
import { shorten } from './shorten.ts';

const MAX_VALUE = 100;

/** Readable where it is short. A digest stands for what is cut off. */
export function spelled(values: Set<string>): string {
  const all = [...values].sort().join(', ');
  return all.length > MAX_VALUE ? `${shorten(all, MAX_VALUE - 20)} (${findingId(all)})` : all;
}

/** By finding id. `ownUrls` are the addresses at which the two sides were asked for. */
export function outcomesOf(
  compared: { comparison?: Comparison; occurrences: Occurrence[]; looks?: Looks }[],
  ownUrls: string[],
): Map<string, Outcome> {
  const outcomes = new Map<string, Map<string, Set<string>>>();
  for (const { comparison, occurrences, looks } of compared) {
    if (!comparison) continue;
    const stylesOf = styleAspects(comparison, occurrences);
    for (const [id, own] of groupBy(occurrences, ({ finding }) => finding.id)) {
      const outcome = outcomes.get(id) ?? new Map<string, Set<string>>();
      const seen = own.flatMap((each) => looks?.get(each) ?? []).map((look): Aspect => [LOOK, look]);
      const views = own.flatMap(({ otherViews = [] }) => otherViews).map((other): Aspect => ['views', other]);
      const conditions = own.flatMap(({ where }): Aspect[] => (where ? [['where', where.key]] : []));
      for (const [aspect, value] of [
        ...stylesOf(own),
        ...contentAspects(comparison, own, ownUrls),
        ...seen,
        ...views,
        ...conditions,
      ]) {
        const values = outcome.get(aspect) ?? new Set<string>();
        // A page is compared again with its folded parts open, and then shows the same elements and more.
        if (aspect === 'elements') outcome.set(aspect, new Set([String(Math.max(...[...values, value].map(Number)))]));
        else outcome.set(aspect, values.add(value));
      }
      if (outcome.size) outcomes.set(id, outcome);
    }
  }
  return new Map(
    [...outcomes].map(([id, outcome]) => [
      id,
      Object.fromEntries([...outcome].map(([aspect, values]) => [aspect, spelled(values)]).sort()),
    ]),
  );
}
