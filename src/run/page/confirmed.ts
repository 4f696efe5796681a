// Names differences so that those which reloads have confirmed on one page are known again on the next.
import { createHash } from 'node:crypto';
import type { Comparison } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import { runsDigest } from '../../compare/pixels/picture.ts';
import { differAtMostInStylesheets } from '../../compare/shortcut.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { type Both, both, otherSide } from '../../model/sides.ts';

function essenceOf({ trees, pictures, layout }: Comparison, difference: Difference): unknown {
  switch (difference.kind) {
    case 'text':
      return { ...difference.placed.change, selector: undefined };
    case 'fact':
      return [difference.fact.name, difference.fact.values];
    case 'typeface':
      return [difference.typefaces, trees.test.at(difference.runs.test).text];
    case 'covered':
      return [difference.control, difference.cover].map((node) => [
        trees.test.at(node).tag,
        trees.test.at(node).classes,
      ]);
    case 'region': {
      const { region } = difference;
      const before = layout.matching.project('test', layout.elementUnder(region), region);
      return pictures && [region.kind, runsDigest(pictures.production, before), runsDigest(pictures.test, region)];
    }
    default:
      return difference;
  }
}

export const signatureOf = (comparison: Comparison, difference: Difference) =>
  createHash('sha256')
    .update(JSON.stringify([essenceOf(comparison, difference)]))
    .digest('base64')
    .slice(0, 16);

/** The digests of those that the other side does not have. */
export const ownStylesheets = (pair: OpenPair): Both<string[]> =>
  both((side) => {
    const theirs = new Set(pair[otherSide(side)].summary.stylesheets.map(({ digest }) => digest));
    return [...new Set(pair[side].summary.stylesheets.flatMap(({ digest }) => (theirs.has(digest) ? [] : digest)))];
  });

/** If nothing but their stylesheets differs between the sides, one signature stands for all that this brings about. */
export function signatureOfStylesheets(pair: OpenPair): string | undefined {
  if (!differAtMostInStylesheets(pair.production.summary, pair.test.summary)) return undefined;
  const { production, test } = ownStylesheets(pair);
  if (production.length || test.length) return `${production.sort()} ${test.sort()}`;
  // The same files may have come under each other's addresses.
  const [before, after] = [pair.production, pair.test].map(({ summary }) => summary.fingerprint?.stylesheets);
  return before === after ? undefined : `${before} ${after}`;
}
