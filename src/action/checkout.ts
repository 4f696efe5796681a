// Finds the line of the checkout that the browser named, or nothing: a wrong line is worse than none.
import { execFileSync } from 'node:child_process';
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../model/rules.ts';

export interface Checkout {
  /** The tracked files, from the repository's root, with `/`. */
  files: string[];
  read(file: string): string | undefined;
}

/** Built files are not tracked, and GitHub could not show them. Unless `root` is a repository's, there are no files. */
export function openCheckout(root: string): Checkout {
  const read = (file: string) => {
    const path = join(root, file);
    return lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : undefined;
  };
  try {
    // In a `container:` job the checkout is another user's, and git opens it only when it is named.
    // `-c safe.directory` would do from git 2.38 on, but images have older ones.
    const listed = execFileSync('git', ['--git-dir=.git', 'ls-files', '-z'], {
      cwd: root,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    return { files: listed.split('\0').filter(Boolean), read };
  } catch {
    return { files: [], read: () => undefined };
  }
}

/** As in `app-3f9a1c2b.css`. */
const FINGERPRINT = /[.-][\da-f]{6,}(?=\.css$)/i;

/** How the path may end in the checkout. A `<style>` element is named by its page. */
function endingsOf(served: string): string[] {
  const parts = served.replace(/^[\w-]+:\/\/[^/]*|\?.*/g, '').split(/[/\\]/);
  const path = parts.filter((part) => !/^\.*$/.test(part)).join('/');
  if (/\.\w+$/.test(path)) return [path, path.replace(FINGERPRINT, '')];
  return path ? [`${path}.html`, `${path}/index.html`] : ['index.html'];
}

const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);
const endsWith = (path: string, ending: string) => `/${path}`.endsWith(`/${ending}`);

/** The one file of that name which has that text on that line. */
export function fileOf({ file, line, text }: Source, checkout: Checkout): string | undefined {
  if (!line || !text) return undefined;
  const endings = endingsOf(file);
  const names = endings.map(nameOf);
  const verified = checkout.files.filter(
    (each) =>
      names.includes(nameOf(each)) &&
      checkout
        .read(each)
        ?.split(/\r\n?|\n/)
        [line - 1]?.trim() === text,
  );
  const byPath = verified.filter((each) => endings.some((ending) => endsWith(each, ending)));
  // A stylesheet is often served from another folder than it is kept in. For a package's file or a page, that is chance.
  const needsPath = file.includes('node_modules') || names.includes('index.html');
  const candidates = byPath.length || needsPath ? byPath : verified;
  return candidates.length === 1 ? candidates[0] : undefined;
}
