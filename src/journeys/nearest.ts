// The names on a page that come closest to one that is not there.
import type { Named } from '../capture/live/names.ts';
import type { Locator } from '../model/steps.ts';

const MOST = 5;
const CONTROL = /^(?:link|button|menuitem|tab)$/;

/** Single characters count too, since a Japanese word may be just one or two. */
function piecesOf(name: string): Set<string> {
  const letters = [...name.normalize('NFKC').toLowerCase().replace(/\s/g, '')];
  const pairs = letters.slice(1).map((letter, index) => letters[index] + letter);
  return new Set([...pairs, ...letters.filter((letter) => !/[a-z]/.test(letter))]);
}

function likeness(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((piece) => b.has(piece)).length;
  return shared && (shared / a.size + shared / b.size) / 2;
}

/** Those of the same role, and those of another that are much alike. */
export function nearestNames({ role, name, containing }: Locator, names: Named[]): string[] {
  const wanted = piecesOf(name ?? containing ?? '');
  const ranked = names
    .map((each) => {
      const isKin = CONTROL.test(each.role) && CONTROL.test(role ?? '');
      const handicap = each.role === role ? 0 : isKin ? 0.2 : 0.5;
      return { name: each.name, score: likeness(wanted, piecesOf(each.name)) - handicap };
    })
    .filter(({ score }) => score >= 0)
    .sort((a, b) => b.score - a.score);
  return [...new Set(ranked.map((each) => each.name))].slice(0, MOST);
}
