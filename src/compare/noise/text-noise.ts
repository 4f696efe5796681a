// Splits a text difference into the tokens that vary from load to load and those that do not.
import { type Both, both, otherSide, SIDES } from '../../model/sides.ts';
import type { ContentComparison } from '../content.ts';
import { spanOn } from '../explain/text-causes.ts';
import type { Hunk } from '../text/diff.ts';
import { type Span, type Token, tokenise } from '../text/tokens.ts';
import type { Variation } from './variation.ts';

export interface TextVerdict {
  /** The parts that are noise. */
  noise: Hunk[];
  /** Nothing else is left. */
  whole: boolean;
}

/** A time that became "NaN" or "undefined" is no other time. */
const areAlike = (varying: Token[], steady: Token[]) =>
  !varying.every(({ key }) => /^\W*\d/.test(key)) || steady.some(({ key }) => /\d/.test(key));

function stretches(tokens: Token[], varies: (token: Token) => boolean): Span[] {
  const spans: Span[] = [];
  for (const [i, token] of tokens.entries()) {
    const [previous, last] = [tokens[i - 1], spans.at(-1)];
    if (varies(token) && last && previous && varies(previous)) last.end = token.end;
    else if (varies(token)) spans.push({ start: token.start, end: token.end });
  }
  return spans;
}

/** Whether a hyphen of a UUID is a token depends on the digits around it, so it varies with them. */
function varyingAmong(tokens: Token[], variation: Variation): Set<Token> {
  const varies = (token?: Token): token is Token => !!token && variation.tokens.has(token.start);
  const joins = ({ key, start, end }: Token, before?: Token, after?: Token) =>
    key === '-' && varies(before) && varies(after) && before.end === start && after.start === end;
  return new Set(tokens.filter((token, i) => joins(token, tokens[i - 1], tokens[i + 1]) || varies(token)));
}

export function judgeText({ texts }: ContentComparison, hunk: Hunk, variations: Both<Variation>): TextVerdict {
  const tokens = both((side) => tokenise(texts[side].text, spanOn(side, hunk)));
  const varying = both((side) => varyingAmong(tokens[side], variations[side]));
  const varies = both((side) => (token: Token) => varying[side].has(token));
  const steady = both((side) => tokens[side].filter((token) => !varies[side](token)));
  const keys = both((side) => steady[side].map(({ key }) => key).join(' '));
  const all = { noise: [hunk], whole: true };
  const none = { noise: [], whole: false };

  for (const side of SIDES) {
    const [own, other] = [variations[side], variations[otherSide(side)]];
    const [span, place] = [spanOn(side, hunk), spanOn(otherSide(side), hunk)];
    if (tokens[otherSide(side)].length) continue;
    // The other side has text there at times.
    if (other.openings.some((offset) => Math.abs(offset - place.start) <= 1) && !steady[side].length) return all;
    // Text that always varies on one side, and that the other never shows, is missing there.
    const mayVanish = own.vanishing.some(({ start, end }) => start < span.end && span.start < end);
    return !steady[side].length && (mayVanish || other.tokens.size > 0) ? all : none;
  }
  if (keys.production === keys.test && SIDES.some((side) => steady[side].length < tokens[side].length)) return all;

  if (tokens.production.length === tokens.test.length) {
    const noise = tokens.production.flatMap((a, i) => {
      const b = tokens.test[i] as Token;
      const isNoise = varies.production(a)
        ? varies.test(b) || areAlike([a], [b])
        : varies.test(b) && areAlike([b], [a]);
      return isNoise ? [{ a, b }] : [];
    });
    const whole = tokens.production.every(
      (a, i) => a.key === tokens.test[i]?.key || noise.some((each) => each.a === a),
    );
    return whole ? all : { noise, whole };
  }
  // One side may come from a cache, and so stand still.
  const lively = SIDES.filter((side) => steady[side].length < tokens[side].length);
  const [only] = lively;
  if (only && lively.length === 1)
    return !steady[only].length && areAlike(tokens[only], tokens[otherSide(only)]) ? all : none;
  const spans = both((side) => stretches(tokens[side], varies[side]));
  if (spans.production.length !== spans.test.length) return none;
  return { noise: spans.production.map((a, i) => ({ a, b: spans.test[i] as Span })), whole: false };
}
