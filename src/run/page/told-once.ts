// A change that shows at rest, unfolded or in several views is one finding, with the crops that show the most of it.
import { countMarked } from '../../compare/pixels/marks.ts';
import type { Occurrence } from '../../findings/occurrence.ts';
import { isSameMessage } from '../../messages/message.ts';
import type { Judged } from './page-result.ts';

const SLACK_PX = 2;
/** These kinds have their pixels in their ids. */
const BY_PIXELS = /^(visual|canvas)$/;

/** Its id may differ all the same: words have other neighbours once slides are laid out, and a backdrop dims pixels. */
export function repeats(earlier: Occurrence, later: Occurrence, inView: boolean): boolean {
  const [{ finding: a, boxes: before }, { finding: b, boxes: after }] = [earlier, later];
  if (a.id === b.id) return true;
  if (!a.selector || a.selector !== b.selector || a.kind !== b.kind || !isSameMessage(a.summary, b.summary))
    return false;
  if (a.before !== b.before || a.after !== b.after) return false;
  // Each view has another part of it in the window.
  if (inView) return true;
  if (!before || !after) return false;
  // What reaches further than it did holds something that has not been told.
  const sizes = ['width', 'height'] as const;
  return !!(a.before ?? a.after) || sizes.every((size) => after.test[size] <= before.test[size] + SLACK_PX);
}

const marksOf = ({ comparison }: Judged, { boxes }: Occurrence) =>
  comparison?.visual && boxes ? countMarked(comparison.visual.marks, boxes.test) : 0;

export function tellsNothingNew(earlier: Judged[], later: Judged): boolean {
  const told = earlier.flatMap(({ occurrences }) => occurrences);
  return later.occurrences.every((each) => told.some((occurrence) => repeats(occurrence, each, !!later.view)));
}

/** `earlier` with what was found under other conditions, unless the page shows it without them. */
export function withExplored(earlier: Judged[], explored: Judged[]): Judged[] {
  const told = earlier.flatMap(({ occurrences }) => occurrences);
  const isNew = (later: Occurrence) => !told.some((each) => repeats(each, later, true));
  return [...earlier, ...explored.map((judged) => ({ ...judged, occurrences: judged.occurrences.filter(isNew) }))];
}

/** `earlier` with `later` added. */
export function toldOnce(earlier: Judged[], later: Judged): Judged[] {
  const told = earlier.flatMap((judged) => judged.occurrences.map((occurrence) => ({ judged, occurrence })));
  const ids = new Set(later.occurrences.map(({ finding }) => finding.id));
  const unseen = new Set<Occurrence>();
  for (const each of later.occurrences) {
    const alike = told.filter(({ occurrence }) => repeats(occurrence, each, !!later.view));
    const first =
      alike.find(({ occurrence }) => occurrence.finding.id === each.finding.id) ??
      alike.find(({ occurrence }) => !ids.has(occurrence.finding.id));
    if (!first) continue;
    const { id } = first.occurrence.finding;
    const isOtherPicture = later.view && id !== each.finding.id && BY_PIXELS.test(each.finding.kind);
    each.otherViews = [...(first.occurrence.otherViews ?? []), ...(isOtherPicture ? [each.finding.id] : [])];
    if (id !== each.finding.id) each.finding = first.occurrence.finding;
    ids.add(id);
    if (marksOf(first.judged, first.occurrence) * 2 < marksOf(later, each)) unseen.add(first.occurrence);
  }
  const kept = ({ occurrences }: Judged) => occurrences.filter((each) => !unseen.has(each));
  return [...earlier.map((judged) => ({ ...judged, occurrences: kept(judged) })), later];
}
