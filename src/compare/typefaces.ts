// Finds Japanese text that asks for other lettering, which the pictures show only if the machine has both fonts.
import { type Both, both } from '../model/sides.ts';
import { JAPANESE, type Typeface } from '../model/typeface.ts';
import type { Matching, NodePair } from './layout/matching.ts';

export interface TypefaceChange {
  runs: NodePair;
  typefaces: Both<Typeface>;
}

export function compareTypefaces({ anchors, trees }: Matching): TypefaceChange[] {
  return anchors.flatMap((runs) => {
    const { production = 'gothic', test = 'gothic' } = both((side) => trees[side].at(runs[side]).typeface);
    // A web font is on every machine, so the pictures decide.
    if (production === test || production === 'web-font' || test === 'web-font') return [];
    const { production: before = '', test: after = '' } = both((side) => trees[side].at(runs[side]).text);
    const sharesJapanese = (part: string, whole: string) => whole.includes(part) && JAPANESE.test(part);
    return sharesJapanese(before, after) || sharesJapanese(after, before)
      ? { runs, typefaces: { production, test } }
      : [];
  });
}
