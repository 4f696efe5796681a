// Whether a run compares two folders, and which.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Message, say } from '../../messages/message.ts';
import { InputError } from '../../model/input-error.ts';
import { type Both, both, otherSide, SIDES } from '../../model/sides.ts';
import { shownPath } from '../files/text-file.ts';
import type { LoadedSettings } from '../settings.ts';
import { hasWebScheme, isPath, narrow, quote, startsWithHost } from '../values/address.ts';
import { isPageFile } from './folder-files.ts';

const OPTIONS = { production: 'production-dir', test: 'test-dir' } as const;
/** These name the pages, or the test site, in another way. */
const RIVALS = ['urls', 'sitemap', 'crawl', 'test'];

export function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export const looksLikeUrl = (written: string) => /^\w+:\/\//.test(narrow(written)) || startsWithHost(narrow(written));

/** The real paths of both, or nothing for a run of URLs. Throws an InputError. */
export function chooseFolders(loaded: LoadedSettings, args: string[], cwd: string): Both<string> | undefined {
  const { settings, isFlag, writtenAt, placeOf } = loaded;
  const flag = Object.values(OPTIONS).find(isFlag);
  if (args[0] !== undefined && flag)
    throw new InputError(say('folder.rival', { one: quote(args[0]), other: `--${flag}` }));
  const given =
    args.length > 0 ? fromArguments(args, cwd, !!settings.production) : both((side) => settings[OPTIONS[side]]);
  if (!given?.production && !given?.test) return undefined;

  // What is given for this run wins over the config file.
  const isForThisRun = args.length > 0 || !!flag;
  if (!isForThisRun && RIVALS.some(isFlag)) return undefined;
  const rival = RIVALS.find((name) => (isForThisRun ? isFlag(name) : writtenAt([name]) !== undefined));
  if (rival) {
    const one = args[0] ? quote(args[0]) : `\`${flag ?? OPTIONS.production}\``;
    throw new InputError(say('folder.rival', { one, other: `\`${rival}\`` }));
  }

  const roots = both((side) => {
    const path = given[side];
    const refuse = (problem: Message, name: string = OPTIONS[side]) =>
      new InputError(args.length > 0 ? problem : say('at-place', { place: placeOf([name]), problem }));
    if (!path) throw refuse(say('folder.needs-other', { option: OPTIONS[side] }), OPTIONS[otherSide(side)]);
    const written = String(writtenAt([OPTIONS[side]]));
    if (args.length === 0 && hasWebScheme(written)) throw refuse(say('folder.with-url', { url: quote(written) }));
    if (!isDirectory(path)) throw refuse(say('folder.missing', { folder: quote(shownPath(path)) }));
    return realpathSync.native(path);
  });
  if (roots.production === roots.test)
    throw new InputError(say('folder.itself', { folder: quote(shownPath(roots.test)) }));
  return roots;
}

function fromArguments([first = '', second]: string[], cwd: string, hasSite: boolean): Both<string> | undefined {
  const at = (written: string) => resolve(cwd, written);
  const areBothThere = !!second && [first, second].every((each) => isDirectory(at(each)));
  // `/media` may as well be a page, and `example.com` a site that was once mirrored here.
  const isFolder = (written: string, pathsArePages: boolean) => {
    if (!written || !isDirectory(at(written))) return false;
    if (looksLikeUrl(written)) return areBothThere;
    return !(pathsArePages && isPath(written)) || holdsPage(at(written));
  };
  if (!second) {
    if (isFolder(first, true)) throw new InputError(say('folder.alone', { folder: quote(first) }));
    return undefined;
  }
  const written = { production: first, test: second };
  const areNoAddresses = [first, second].every((each) => each.trim() && !looksLikeUrl(each) && !isPath(each));
  if (!areNoAddresses && !isFolder(first, hasSite) && !isFolder(second, true)) return undefined;
  const url = SIDES.map((side) => written[side]).find((each) => looksLikeUrl(each) && !isDirectory(at(each)));
  if (url) throw new InputError(say('folder.with-url', { url: quote(url) }));
  return both((side) => at(written[side]));
}

function holdsPage(folder: string): boolean {
  try {
    return readdirSync(folder).some(isPageFile);
  } catch {
    return false;
  }
}
