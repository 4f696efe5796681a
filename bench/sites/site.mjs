import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { documentRoot } from './download.mjs';
import { withoutThirdParties } from './third-parties.mjs';

/** The files under `root`, by URL path. */
export function siteAt(root) {
  const files = new Map();
  const load = (path) => {
    try {
      const bytes = readFileSync(join(root, posix.normalize(`/${path}`)));
      return /\.(html|css)$/.test(path) ? Buffer.from(withoutThirdParties(bytes.toString())) : bytes;
    } catch {
      return undefined;
    }
  };
  return {
    /** A file's bytes as they are served, or undefined. */
    read(path) {
      if (!files.has(path)) files.set(path, load(path));
      return files.get(path);
    },
    pages: () =>
      readdirSync(root, { recursive: true })
        .filter((file) => file.endsWith('.html'))
        .map((file) => `/${file}`)
        .sort(),
  };
}

const opened = new Map();

/** A site of the catalog, downloaded if need be. */
export function realSite(name) {
  if (!opened.has(name)) opened.set(name, siteAt(documentRoot(name)));
  return opened.get(name);
}
