// Ranks the cascade layers of one tree, which come in the order in which its stylesheets first name them.
import { numberIn } from '../../model/number-in.ts';
import type { Nesting } from '../../model/written-rules.ts';
import type { ParsedSelector, ParsedSheet } from './parsed-sheet.ts';

const UNLAYERED = 1;
/** Where a rule of another tree ranks among the layers. */
const THROUGH = { host: -1, slotted: -1, part: 2 };
export const ATTRIBUTE_LAYER = 3;

export class LayerOrder {
  private readonly ranks = new Map<Nesting, number>();

  constructor(sheets: ParsedSheet[]) {
    const places = new Map<string, number>();
    for (const [index, { nestings }] of sheets.entries()) {
      for (const nesting of nestings) {
        const names = nesting.layer.map((name) => (name.startsWith('#') ? index + name : name));
        const own = names.map((_, depth) => numberIn(places, names.slice(0, depth + 1).join('.')));
        // A layer comes after those inside it, and all lie between 0 and 1.
        this.ranks.set(
          nesting,
          own.reduceRight((inner, place) => (place + inner * 0.999) / 1000, UNLAYERED),
        );
      }
    }
  }

  rankOf({ candidate: { through }, rule }: ParsedSelector): number {
    return through ? THROUGH[through.way] : (this.ranks.get(rule.nesting) ?? UNLAYERED);
  }
}
