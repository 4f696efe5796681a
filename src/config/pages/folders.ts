// Makes two built folders the run's sites, and pairs their pages.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { Parser } from 'htmlparser2';
import { countAndFirst } from '../../messages/examples.ts';
import { type Message, say } from '../../messages/message.ts';
import { InputError } from '../../model/input-error.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import { decoded } from '../access/url-secrets.ts';
import { shownPath } from '../files/text-file.ts';
import type { Settings } from '../schema.ts';
import { basePathOf, isUnder, quote } from '../values/address.ts';
import { isWanted } from '../values/path-pattern.ts';
import { encodePath, locate, otherForm, pagesIn } from './folder-files.ts';

/** With no port, so that a page has one address in every run and shard. The browser is told where they are served. */
export const FOLDER_ORIGINS: Both<string> = {
  production: 'http://production.localhost',
  test: 'http://test.localhost',
};

const MOST_PAGES = 100_000;
const EXAMPLES = 3;

export interface Folders {
  /** Real paths. */
  roots: Both<string>;
  /** The path that the site is published under, encoded and with no final slash. */
  base: string;
  /** The origin that it is published at, by which its pages may name its own files. */
  published?: string;
  /** Sorted, and as far as `include` and `exclude` want them. */
  pages: Both<string>[];
  /** The pages that one folder alone has, by their production URL. */
  onlyIn: ReadonlyMap<string, Side>;
  warnings: Message[];
}

/** Throws an InputError. */
export function readFolders(roots: Both<string>, settings: Settings): Folders {
  if (settings.browser !== 'chromium') throw new InputError(say('folder.browser', { browser: settings.browser }));
  const site = settings.production ? new URL(settings.production) : undefined;
  const place = { roots, base: site ? basePathOf(site) : '', published: site?.origin };
  const skipped = [
    ...Object.values(roots),
    ...[settings.out].filter(existsSync).map((out) => realpathSync.native(out)),
  ];
  const found = both((side) => contentOf(roots[side], skipped));
  const urlOf = (side: Side, path: string) => FOLDER_ORIGINS[side] + place.base + encodePath(path);
  const pairs = paired(both((side) => found[side].pages))
    .map((pair) => ({ ...pair, urls: both((side) => urlOf(side, pair[side])) }))
    .filter(({ urls }) => isWanted(settings, urls.production));
  const pages = pairs.map(({ urls }) => urls);
  const onlyIn = new Map(pairs.flatMap((pair) => (pair.onlyIn ? [[pair.urls.production, pair.onlyIn] as const] : [])));
  const warnings = SIDES.filter((side) => found[side].outside.length > 0).map((side) =>
    say('folder.links-out', {
      folder: quote(shownPath(roots[side])),
      examples: countAndFirst(found[side].outside.sort(), EXAMPLES, quote),
    }),
  );
  return { ...place, pages, onlyIn, warnings: [...warnings, ...filesElsewhere(place, found.test.pages[0] ?? '/')] };
}

/** The options that say where the sites and their pages are, as the folders replace them. */
export const folderSettings = ({ base }: Folders): Partial<Settings> => ({
  ...both((side) => `${FOLDER_ORIGINS[side]}${base}/`),
  urls: undefined,
  sitemap: undefined,
  'test-sitemap': undefined,
  crawl: undefined,
});

function contentOf(root: string, skipped: string[]) {
  const folder = quote(shownPath(root));
  let found: ReturnType<typeof pagesIn>;
  try {
    found = pagesIn(root, skipped, MOST_PAGES);
  } catch (error) {
    const { path = root, code = '' } = error as NodeJS.ErrnoException;
    throw new InputError(say('folder.unreadable', { folder: quote(shownPath(path)), code }));
  }
  if (found.pages.length === 0) throw new InputError(say('folder.empty', { folder }));
  if (found.pages.length > MOST_PAGES) throw new InputError(say('folder.large', { folder, count: MOST_PAGES }));
  return { ...found, pages: found.pages.map((path) => path.normalize('NFC')).sort() };
}

type Pair = Both<string> & { onlyIn?: Side };

/** about.html and about/index.html are one page. Each side opens it at its own path, where its relative links hold. */
function paired(paths: Both<string[]>): Pair[] {
  const [before, after] = [new Set(paths.production), new Set(paths.test)];
  const lone = (path: string, onlyIn: Side): Pair => ({ ...both(() => path), onlyIn });
  const added = new Set(paths.test.filter((path) => !before.has(path)));
  const pairs = [...before].map((path): Pair => {
    if (after.has(path)) return both(() => path);
    return added.delete(otherForm(path)) ? { production: path, test: otherForm(path) } : lone(path, 'production');
  });
  return [...pairs, ...[...added].map((path) => lone(path, 'test'))].sort((a, b) =>
    a.production < b.production ? -1 : 1,
  );
}

/** A build for another address takes its CSS from the live site, or has none, and then both sides look alike. */
function filesElsewhere(
  { roots, base, published }: Omit<Folders, 'pages' | 'onlyIn' | 'warnings'>,
  path: string,
): Message[] {
  const page = new URL(FOLDER_ORIGINS.test + base + encodePath(path));
  for (const url of stylesAndScripts(locate(roots.test, path)?.file, page)) {
    const isServed = [page.origin, published].includes(url.origin) && isUnder(url.pathname, base);
    if (isServed && locate(roots.test, decoded(url.pathname.slice(base.length)))) continue;
    const slash = [...url.pathname.matchAll(/\//g)].find(({ index }) =>
      locate(roots.test, decoded(url.pathname.slice(index))),
    );
    if (!slash) continue;
    const isOwn = url.origin === page.origin;
    const site = `${isOwn ? (published ?? 'https://example.com') : url.origin}${url.pathname.slice(0, slash.index)}/`;
    return [say('folder.files-elsewhere', { file: quote((isOwn ? '' : url.origin) + url.pathname), site })];
  }
  return [];
}

function stylesAndScripts(file: string | undefined, page: URL): URL[] {
  const urls: URL[] = [];
  const parser = new Parser({
    onopentag(tag, { src, href, rel = '' }) {
      const written = tag === 'script' ? src : tag === 'link' && /stylesheet/i.test(rel) && href;
      if (written && URL.canParse(written, page.href)) urls.push(new URL(written, page));
    },
  });
  try {
    if (file) parser.end(readFileSync(file, 'utf8'));
  } catch {
    // The run tells of a page that cannot be read.
  }
  return urls.filter(({ protocol }) => protocol.startsWith('http'));
}
