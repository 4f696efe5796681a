// A change that shows in several views has other pixels and other neighbours in each, and is still one finding.
import { findingId, type Occurrence } from '../../findings/occurrence.ts';
import type { Judged } from './page-result.ts';

/** These kinds have their pixels in their ids. */
const isByPixels = ({ finding }: Occurrence) => finding.kind === 'visual' || finding.kind === 'canvas';

function keyOf(occurrence: Occurrence): string {
  const { id, kind, selector, before, after, style } = occurrence.finding;
  if (isByPixels(occurrence)) return JSON.stringify([kind, selector]);
  return style || !selector || !(before || after) ? id : JSON.stringify([kind, selector, before, after]);
}

export class Told {
  private readonly ids = new Set<string>();
  private readonly byKey = new Map<string, { occurrences: Occurrence[]; id: string; isAtRest: boolean }>();

  constructor(atRest: Judged[]) {
    for (const judged of atRest) this.add(judged);
  }

  has(occurrence: Occurrence): boolean {
    return this.ids.has(occurrence.finding.id) || this.byKey.has(keyOf(occurrence));
  }

  /** Gives each occurrence of a change that is known that change's id. */
  add(judged: Judged): Judged {
    const known = new Map(this.byKey);
    for (const occurrence of judged.occurrences) {
      const { id } = occurrence.finding;
      const same = judged.view && !this.ids.has(id) ? known.get(keyOf(occurrence)) : undefined;
      if (!same) {
        this.ids.add(id);
        if (!known.has(keyOf(occurrence)))
          this.byKey.set(keyOf(occurrence), { occurrences: [occurrence], id, isAtRest: !judged.view });
        continue;
      }
      // Accepting the pixels of one view must not accept those of the others.
      if (isByPixels(occurrence) && !same.isAtRest) same.id = findingId(same.id, id);
      same.occurrences.push(occurrence);
      for (const each of same.occurrences) each.finding = { ...each.finding, id: same.id };
    }
    return judged;
  }
}
