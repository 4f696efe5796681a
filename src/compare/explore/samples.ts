// The media under which a page can look different. One width stands for each range between breakpoints.
import type { ExploredPart, Media, Outline } from '../../model/exploring.ts';
import { boundsOf, featuresIn, holds, turningPointsOf } from '../../model/media-query.ts';
import { type Both, SIDES } from '../../model/sides.ts';

export const NARROWEST = 320;
export const WIDEST = 2560;
export const PHONE = 375;
/** These are always sampled, as a fluid layout changes with no breakpoint. */
const USUAL_WIDTHS = [PHONE, 768, 1920];
const OTHER_SCREENS = [1024, 1440];

export interface Sample {
  media: Media;
  /** The widths that it stands for, both included. */
  range: [from: number, to: number];
}

/** By sample, `1` where something holds and `0` where it does not. */
export type Mask = string;

export const variantOf = ({ width: _, ...variant }: Media): string => Object.keys(variant).join();

function widthsIn([from, to]: Sample['range'], atRest: number): (number | undefined)[] {
  const within = (width: number) => width >= from && width <= to;
  const usual = USUAL_WIDTHS.filter((width) => within(width) && width !== atRest);
  if (within(atRest)) return [undefined, ...usual];
  return usual.length ? usual : [OTHER_SCREENS.find(within) ?? Math.round((from + Math.min(to, from + 100)) / 2)];
}

export class Samples {
  /** The first is the page at rest. */
  readonly all: Sample[];
  /** The lengths that the queries name. */
  readonly written: Set<number>;
  private readonly masks = new Map<string, Mask>();
  private readonly features: Outline['features'];
  private readonly height: number;

  constructor(outlines: Both<Outline>, parts: ExploredPart[], windowWidth: number) {
    this.features = { ...outlines.production.features, ...outlines.test.features };
    this.height = outlines.test.window.height;
    const queries = new Set(
      SIDES.map((side) => outlines[side]).flatMap(({ rules, sourceQueries, asked }) => [
        ...rules.flatMap(({ media }) => media),
        ...sourceQueries,
        ...(asked?.queries ?? []),
      ]),
    );
    const bounds = [...queries].flatMap(featuresIn).flatMap((feature) => boundsOf(feature, this.height) ?? []);
    this.written = new Set(bounds.map(({ px }) => px));
    const turns = bounds.flatMap(turningPointsOf).filter((width) => width > NARROWEST && width <= WIDEST);
    const starts = [NARROWEST, ...[...new Set(turns)].sort((a, b) => a - b)];
    const widths = starts
      .map((from, i): Sample['range'] => [from, (starts[i + 1] ?? WIDEST + 1) - 1])
      .flatMap((range) => widthsIn(range, windowWidth).map((width) => ({ width, range })));
    const atRest = widths.find(({ width }) => !width) ?? { width: undefined, range: [windowWidth, windowWidth] };
    const others = parts.includes('widths') ? widths.filter(({ width }) => width) : [];
    const variants: [ExploredPart, Media][] = [
      ['dark', { colorScheme: this.features['(prefers-color-scheme: dark)'] ? 'light' : 'dark' }],
      ['print', { print: true }],
      ['motion', { reducedMotion: true }],
    ];
    this.all = [{}, ...variants.flatMap(([part, media]) => (parts.includes(part) ? media : []))].flatMap((variant) =>
      [atRest, ...others].map(
        ({ width, range }): Sample => ({
          media: { ...(width && { width }), ...variant },
          range: range as Sample['range'],
        }),
      ),
    );
  }

  at(index: number): Sample {
    return this.all[index] as Sample;
  }

  /** Where all the queries hold. */
  maskOf(queries: string[]): Mask {
    const key = queries.join('\n');
    const mask =
      this.masks.get(key) ??
      this.all
        .map(({ media }) => Number(queries.every((query) => holds(query, media, this.height, this.features))))
        .join('');
    this.masks.set(key, mask);
    return mask;
  }

  /** Leaves out each sample that only adds a width or a preference to another of them. */
  simplest(indexes: number[]): number[] {
    const key = (width: number | undefined, variant: string) => `${width} ${variant}`;
    const present = new Set(indexes.map((i) => this.at(i).media).map((media) => key(media.width, variantOf(media))));
    return indexes.filter((i) => {
      const { media } = this.at(i);
      const variant = variantOf(media);
      return !variant || !(present.has(key(media.width, '')) || (media.width && present.has(key(undefined, variant))));
    });
  }

  /** Those in which the mask is not as it is at rest. */
  turning(mask: Mask): number[] {
    return this.simplest([...mask].flatMap((bit, i) => (bit === mask[0] ? [] : i)));
  }
}
