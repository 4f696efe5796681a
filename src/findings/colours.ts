// The colours in CSS values.
import { differenceEuclidean, formatHex, formatHex8, parse, rgb } from 'culori';

export const COLOUR = /#[\da-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*\)|\btransparent\b/g;
const WIDE_GAMUT = /\b(?:(?:ok)?l(?:ab|ch)|color)\([^()]*\)/g;

/** Nobody can hold `oklch(0.51 0.26 277)` against `#4f46e5`, so beside such a value it is shown as the nearest hex. */
export function spelledLike(other: string, value: string): string {
  if (other.match(WIDE_GAMUT) || !other.match(COLOUR)) return value;
  return value.replace(
    WIDE_GAMUT,
    (text) => ((parse(text)?.alpha ?? 1) < 1 ? formatHex8(text) : formatHex(text)) ?? text,
  );
}

function overGrey(text: string) {
  const colour = rgb(text);
  if (!colour) return undefined;
  const { r, g, b, alpha = 1 } = colour;
  const mixed = (channel: number) => channel * alpha + 0.75 * (1 - alpha);
  return { mode: 'rgb' as const, r: mixed(r), g: mixed(g), b: mixed(b) };
}

/** From 0 to about 1, in Oklab. Unset unless the values differ in nothing but their colours. */
export function colourDistance(values: { before: string; after: string }): number | undefined {
  const [before = [], after = []] = [values.before, values.after].map((value) =>
    (value.match(COLOUR) ?? [value]).map(overGrey),
  );
  const [was, is] = [values.before, values.after].map((value) => (parse(value) ? '#' : value.replace(COLOUR, '#')));
  if (was !== is) return undefined;
  const distances = before.flatMap((each, i) => {
    const other = after[i];
    return each && other ? differenceEuclidean('oklab')(each, other) : [];
  });
  return distances.length ? Math.max(...distances) : undefined;
}
