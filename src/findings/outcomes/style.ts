// The outcome of a change of style: the values as the browser resolved them, and how many elements got or lost a class.
// Accepted files and pins hold what this gives. So it has its own reading of CSS, which must not follow that of styles/.
import type { Comparison } from '../../compare/diff.ts';
import type { StyleDetail } from '../../model/report.ts';
import { otherSide, SIDES } from '../../model/sides.ts';
import type { Occurrence } from '../occurrence.ts';
import type { PropertyChange, StyleCause } from '../styles/causes.ts';
import { familyOf } from '../styles/style-key.ts';
import { rgbAsHex } from '../styles/values.ts';
import type { Aspect } from './aspect.ts';

type Declared = StyleDetail['properties'][number];

/** In pixels, these differ from font to font. */
const FONT_UNIT = /\d(r?(ch|ex|cap|ic|lh)|cq\w+)\b/i;
/** A pseudo-element gives these as laid out. */
const LAID_OUT = /^(width|height|top|right|bottom|left|transform|margin-(left|right)|grid-template-(rows|columns))$/;
/** Not `unhashed`, which keeps a hash of digits alone and strips more after a dot: stored font names would differ. */
const BUILD_HASH = /(?<=[a-z][_-]{1,2})(?=[a-z]*\d)[a-z\d]{5,}\b/gi;

/**
 * Declarations whose longhands do not start with their name. `Declaration.sets` is exact, but stored outcomes hold
 * all that this wider match takes in, such as a border's width beside its colour.
 */
const SHORTHANDS: [declared: RegExp, sets: RegExp][] = [
  [/^all$/, /./],
  [/^font$/, /^line-height$/],
  [/^inset/, /^(top|right|bottom|left)$/],
  [/(inline|block)-size$/, /^(min-|max-)?(width|height)$/],
  [/^place-/, /^(align|justify)-/],
  [/^flex-flow$/, /^flex-(direction|wrap)$/],
  [/^grid-area$/, /^grid-(row|column)-/],
  [/^grid-.*gap$/, /gap$/],
  [/^columns$/, /^column-(count|width)$/],
  [/^white-space$/, /^text-wrap-mode$/],
  [/^word-wrap$/, /^overflow-wrap$/],
];

const sets = (declared: string, longhand: string) =>
  longhand.startsWith(`${declared}-`) ||
  familyOf(declared.replace(/^-webkit-/, '')) === familyOf(longhand.replace(/^-webkit-/, '')) ||
  SHORTHANDS.some(([name, longhands]) => name.test(declared) && longhands.test(longhand));

const asWritten = ({ name, after }: Declared): Aspect => [
  'declared',
  `${name}: ${after.replace(/url\([^)]*\)/g, 'url()')}`,
];

/** With another font, other sides of a padding may show. Where one value is for all of them, it goes by one name. */
const isForAllSides = ({ name, after }: Declared) =>
  /^(margin|padding|inset|gap|border-radius)$/.test(name) && /^[\d.a-z%-]+$/.test(after);

const declaredBy = ({ finding }: Occurrence) => finding.style?.properties ?? [];
export const styleCauses = ({ causes = [] }: Occurrence) =>
  causes.filter((each): each is StyleCause => each.kind === 'style');

/** Short enough to read, and without the hash that a build gives a font's name. */
const plain = ({ name, test }: PropertyChange) =>
  rgbAsHex(name === 'font-family' ? test.replace(BUILD_HASH, '*') : test);

/** `isNamed` tells whether any finding has a declaration for that property of that element. */
function valuesOf(occurrence: Occurrence, isNamed: (cause: StyleCause, property: string) => boolean): Aspect[] {
  const declared = declaredBy(occurrence);
  const variable = declared.find(({ name }) => name.startsWith('--'));
  const values = styleCauses(occurrence).flatMap((cause) =>
    cause.properties.flatMap((change): Aspect[] => {
      const own =
        declared.find(({ name }) => name === change.name) ?? declared.find(({ name }) => sets(name, change.name));
      // A variable is behind whatever no declaration names.
      const source = own ?? (isNamed(cause, change.name) ? undefined : variable);
      if (!source) return [];
      const isLaidOut = cause.pseudo && LAID_OUT.test(change.name) && !source.after.includes('var(');
      if (isLaidOut || FONT_UNIT.test(source.after)) return [asWritten(source)];
      return [[isForAllSides(source) ? source.name : change.name, plain(change)]];
    }),
  );
  return values.length ? values : declared.map(asWritten);
}

/** Not `classesIn`, which also reads hex escapes: stored outcomes of such a class have no count, and would lapse. */
const classesNamedBy = (rule: string) =>
  rule.match(/(?<=\.)(?:\\.|[\w\P{ASCII}-])+/gu)?.map((name) => name.replace(/\\/g, '')) ?? [];

/** An edited rule reaches as many elements as the page has. Only an edit of the markup has a count of its own. */
function elementsOf({ trees, layout: { matching } }: Comparison, occurrences: Occurrence[]): number {
  const rules = occurrences.map(({ finding }) => finding.style?.rule ?? '');
  if (rules.every((rule) => !rule || rule.includes('[')))
    return new Set(occurrences.flatMap(styleCauses).map((cause) => cause.inheritedFrom ?? cause.nodes.test)).size;
  const named = new Set(rules.flatMap(classesNamedBy));
  const changed = SIDES.flatMap((side) =>
    trees[side].nodes.flatMap(({ classes }, node) => {
      const own = classes?.filter((name) => named.has(name));
      const partner = own?.length ? matching.partnerOf(side, node) : undefined;
      if (partner === undefined) return [];
      const theirs = trees[otherSide(side)].at(partner).classes;
      return own?.some((name) => !theirs?.includes(name)) ? [side === 'test' ? node : partner] : [];
    }),
  );
  return new Set(changed).size;
}

/** `all` are the occurrences of the comparison. The result takes those of one id. */
export function styleAspects(comparison: Comparison, all: Occurrence[]): (own: Occurrence[]) => Aspect[] {
  const named = new Map<StyleCause, string[]>();
  for (const occurrence of all) {
    const names = declaredBy(occurrence).map(({ name }) => name);
    for (const cause of styleCauses(occurrence)) named.set(cause, [...(named.get(cause) ?? []), ...names]);
  }
  const isNamed = (cause: StyleCause, property: string) => !!named.get(cause)?.some((name) => sets(name, property));
  return (own) => {
    const styled = own.filter(({ finding }) => finding.style);
    const count = styled.length && elementsOf(comparison, styled);
    const values = styled.flatMap((occurrence) => valuesOf(occurrence, isNamed));
    return count ? [...values, ['elements', String(count)]] : values;
  };
}
