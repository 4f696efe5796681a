// The right word for a mistyped one.

const LONGEST_WORD = 60;
const TELLING_START = 4;

const bare = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[-_\s]/g, '');

/** A sentence with a space before it, or nothing when no choice is near. */
export function didYouMean(written: unknown, choices: readonly string[], show = (name: string) => `"${name}"`): string {
  const best = nearest(written, choices);
  return best ? ` Did you mean ${show(best)}?` : '';
}

export function nearest(written: unknown, choices: readonly string[]): string | undefined {
  const typed = typeof written === 'string' ? bare(written) : '';
  if (!typed || typed.length > LONGEST_WORD) return undefined;
  const mostSlips = Math.min(Math.max(2, typed.length / 4), typed.length / 2);
  const isNear = ({ name, slips }: { name: string; slips: number }) =>
    slips <= mostSlips || startsAlike(typed, bare(name));
  const [best] = choices
    .map((name) => ({ name, slips: slipsBetween(typed, bare(name)) }))
    .filter(isNear)
    .sort((a, b) => a.slips - b.slips);
  return best?.name;
}

/** One is the start of the other, or nearly: "language" and "lang", "chrome" and "chromium". */
const startsAlike = (typed: string, name: string) =>
  name.startsWith(typed.length > TELLING_START ? typed.slice(0, -1) : typed) ||
  (name.length >= TELLING_START && typed.startsWith(name));

/** The edit distance, in which two swapped letters are one slip. */
function slipsBetween(a: string, b: string): number {
  const rows: number[][] = [];
  const at = (i: number, j: number) => (i && j ? (rows[i]?.[j] ?? Infinity) : i + j);
  for (let i = 1; i <= a.length; i++) {
    const row: number[] = [];
    rows[i] = row;
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity;
      row[j] = Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]), swapped);
    }
  }
  return at(a.length, b.length);
}
