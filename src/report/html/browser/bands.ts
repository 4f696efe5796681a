// Side by side, each picture is cut where the other has more, and the pieces are set apart until matching rows are level.
import { type Both, both, SIDES, type Side } from '../../../model/sides.ts';

/** The rows of a picture that begin at `from` are drawn `lower` pixels further down. */
interface Band {
  from: number;
  lower: number;
}

const percent = (share: number) => `${100 * share}%`;

export class Bands {
  readonly height: number;
  private readonly bands: Both<Band[]> = both(() => [{ from: 0, lower: 0 }]);

  constructor(levels: Both<number>[], heights: Both<number>) {
    for (const level of levels) {
      const placed = both((side) => this.lowered(side, level[side]));
      const side = placed.production < placed.test ? 'production' : 'test';
      this.bands[side].push({ from: level[side], lower: Math.max(placed.production, placed.test) - level[side] });
    }
    this.height = Math.max(...SIDES.map((side) => this.lowered(side, heights[side])));
  }

  lowered(side: Side, y: number): number {
    return y + (this.bands[side].findLast(({ from }) => from <= y)?.lower ?? 0);
  }

  /** The row of the picture that is drawn at `y`. */
  raised(side: Side, y: number): number {
    return y - (this.bands[side].findLast(({ from, lower }) => from + lower <= y)?.lower ?? 0);
  }

  pieces(side: Side, frame: HTMLElement): HTMLElement[] {
    const bands = this.bands[side];
    if (bands.length === 1) return [frame];
    return bands.flatMap(({ from, lower }, index) => {
      const height = (bands[index + 1]?.from ?? this.height - lower) - from;
      if (height <= 0) return [];
      const piece = Object.assign(document.createElement('div'), { className: 'band', ariaHidden: String(from > 0) });
      Object.assign(piece.style, { top: percent((from + lower) / this.height), height: percent(height / this.height) });
      piece.appendChild(frame.cloneNode(true) as HTMLElement).style.top = percent(-from / height);
      return piece;
    });
  }
}
