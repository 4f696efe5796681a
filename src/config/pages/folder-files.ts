// Which file of a built folder answers a path, and which of its files are pages.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

const PAGE = /\.html?$/i;
const INDEXES = ['index.html', 'index.htm'];

export const isPageFile = (name: string) => PAGE.test(name);

const isWithin = (root: string, path: string) => `${path}${sep}`.startsWith(join(root, sep));

/** Where a path really leads. Nothing if that is nowhere, or outside `root`, which is a real path itself. */
function realWithin(root: string, path: string): string | undefined {
  try {
    const real = realpathSync.native(join(root, path));
    return isWithin(root, real) ? real : undefined;
  } catch {
    return undefined;
  }
}

export interface Located {
  file: string;
  /** As it is asked for: a link may lead to a file with another extension. */
  name: string;
}

/** `path` is decoded. With a final slash it means an index, and without one a file, whose `.html` may be left out. */
export function locate(root: string, path: string): Located | undefined {
  const names = path.endsWith('/') ? INDEXES.map((index) => path + index) : [path, `${path}.html`];
  // A folder made on macOS may spell が as two characters.
  for (const name of new Set(names.flatMap((each) => [each, each.normalize('NFC'), each.normalize('NFD')]))) {
    const file = realWithin(root, name);
    if (file && statSync(file).isFile()) return { file, name };
  }
  return undefined;
}

/** `/about` for `/about/`, and the reverse. */
export const otherForm = (path: string) => (path.endsWith('/') ? path.slice(0, -1) : `${path}/`);

export const encodePath = (path: string) => encodeURI(path).replace(/[#?]/g, encodeURIComponent);

/** The shortest path that leads to the file and to no other. */
function cleanPath(root: string, name: string): string {
  const clean = name.replace(/(?<=\/)index\.html?$|\.html$/, '');
  return locate(root, clean)?.name === name ? clean : name;
}

/** The decoded paths of the pages, and of the links that lead out of the folder. It stops once past `most` pages. */
export function pagesIn(root: string, skipped: string[], most: number) {
  const pages: string[] = [];
  const outside: string[] = [];
  const walk = (path: string, real: string, above: string[]) => {
    for (const entry of readdirSync(real, { withFileTypes: true })) {
      if (pages.length > most) return;
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const name = `${path}/${entry.name}`;
      const isLink = entry.isSymbolicLink();
      const target = isLink ? realWithin(root, name) : join(real, entry.name);
      if (!target) outside.push(name);
      else if (!(isLink ? statSync(target) : entry).isDirectory()) {
        if (isPageFile(name)) pages.push(cleanPath(root, name));
      } else if (![...skipped, ...above].includes(target)) walk(name, target, [...above, target]);
    }
  };
  walk('', root, [root]);
  return { pages, outside };
}
