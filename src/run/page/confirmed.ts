// Names differences so that those which reloads have confirmed on one page are known again on the next.
import { createHash } from 'node:crypto';
import type { Comparison } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import { runsDigest } from '../../compare/pixels/picture.ts';
import { differAtMostInStylesheets } from '../../compare/shortcut.ts';
import type { OpenPair } from '../../model/open-page.ts';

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

/** If nothing but their stylesheets differs between the sides, one signature stands for all that this brings about. */
export function signatureOfStylesheets({ production, test }: OpenPair): string | undefined {
  if (!differAtMostInStylesheets(production.summary, test.summary)) return undefined;
  const [before, after] = [production, test].map(({ summary }) => summary.fingerprint?.stylesheets);
  return before === after ? undefined : `${before} ${after}`;
}
