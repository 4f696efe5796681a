// Pairs the PDFs that the two sides embed, by content first, since a refactor renames files.
import type { EmbeddedFile } from '../model/recording.ts';
import { type Both, SIDES } from '../model/sides.ts';

/** A side that embeds fewer has none. */
export type FilePair = Partial<Both<EmbeddedFile>>;

const nameOf = ({ url }: EmbeddedFile) => url.replace(/^.*\//, '');

const WAYS_TO_PAIR: ((a: EmbeddedFile, b: EmbeddedFile) => boolean)[] = [
  (a, b) => !!a.digest && a.digest === b.digest,
  (a, b) => nameOf(a) === nameOf(b),
  () => true,
];

function paired(files: Both<EmbeddedFile[]>): FilePair[] {
  const pairs: FilePair[] = files.production.map((production) => ({ production }));
  const left = new Set(files.test);
  for (const belong of WAYS_TO_PAIR) {
    for (const pair of pairs) {
      pair.test ??= [...left].find((test) => pair.production && belong(pair.production, test));
      if (pair.test) left.delete(pair.test);
    }
  }
  return [...pairs, ...[...left].map((test) => ({ test }))];
}

/** `unread` are those of which it cannot be told. */
export function compareEmbedded(files: Both<EmbeddedFile[]>): { changed: FilePair[]; unread: FilePair[] } {
  const isThere = (file?: EmbeddedFile) => !!file && file.unread !== 'missing';
  const isChanged = (pair: FilePair) =>
    isThere(pair.production) !== isThere(pair.test) || SIDES.every((side) => pair[side] && !pair[side].unread);
  const pairs = paired(files).filter(({ production, test }) => !test?.digest || production?.digest !== test.digest);
  return { changed: pairs.filter(isChanged), unread: pairs.filter((pair) => !isChanged(pair)) };
}
