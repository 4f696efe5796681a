// Sets a project up: a URL list, pageparity.yml and the workflow. It overwrites nothing.
import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { DEFAULT_NAMES, readConfigFile } from '../config/files/config-file.ts';
import { pairOf } from '../config/pages/pairs.ts';
import { planFor } from '../config/plan.ts';
import { type Invocation, loadSettings } from '../config/settings.ts';
import { narrow, parseAddress, quote } from '../config/values/address.ts';
import { ValueError } from '../config/values/values.ts';
import { shownUrl } from '../discover/request.ts';
import { InputError } from '../model/input-error.ts';
import { langOfEnvironment } from '../model/lang.ts';
import { SIDES } from '../model/sides.ts';
import { oneLine } from '../report/plain-text.ts';
import { allPagesLine, authOf, configText, LIST, listLines, safeAddress, yaml } from './files.ts';
import { loginVariables } from './login.ts';
import { survey } from './survey.ts';
import { WORDS } from './words.ts';
import { workflowFor } from './workflow.ts';

/** Those that are given go into pageparity.yml. */
export const INIT_OPTIONS = ['test', 'resolve', 'lang', 'ignore-https-errors', 'timeout'] as const;

/** Returns the lines to print. Throws an InputError, and then has written nothing. */
export async function init(address: string, invocation: Invocation, tell: (line: string) => void): Promise<string[]> {
  const { cwd, env } = invocation;
  const loaded = loadSettings(invocation, []);
  const { settings, isFlag, writtenAt } = loaded;
  const words = WORDS[settings.lang === 'en' || settings.lang === 'ja' ? settings.lang : langOfEnvironment(env)];
  const testOf = (site: URL) => explained('', () => new URL(pairOf([site.href], settings).test));
  const given = explained(`${quote(address)} `, () => parseAddress(address.trim()));
  testOf(given);

  tell(words.looking(shownUrl(given)));
  const found = await survey(given, settings, (site) =>
    planFor([{ production: site.href, test: testOf(site).href }], loaded, env),
  );
  const { login } = found;
  const test = testOf(found.site);
  const sides = {
    production: safeAddress(found.site.href.replace(/^([^/]*\/\/[^/]*)\/$/, '$1'), 'production'),
    test: safeAddress(narrow(settings.test), 'test'),
  };
  const variables = [
    ...sides.production.variables,
    ...sides.test.variables,
    ...(login ? SIDES.flatMap((side) => loginVariables(login, side)) : []),
  ];
  const options = INIT_OPTIONS.filter((name) => name !== 'test' && isFlag(name)).map((name) => [
    name,
    name === 'resolve' ? writtenAt([name]) : settings[name],
  ]);

  const keptConfig = DEFAULT_NAMES.find((name) => isTaken(join(cwd, name)));
  const config = keptConfig ?? DEFAULT_NAMES[0];
  const lines = listLines(found.pages, !keptConfig);
  const workflow = workflowFor({ cwd, config, test, resolve: settings.resolve, variables }, words);
  const list = { path: join(cwd, LIST), text: [`# ${words.list}`, ...lines, ''].join('\n') };
  const files = [
    list,
    { path: join(cwd, config), text: configText(sides, Object.fromEntries(options), found, words) },
    workflow,
  ];
  const fresh = files.filter(({ path }) => !isTaken(path));
  const namesPages = !keptConfig || ['urls', 'sitemap', 'crawl'].some((key) => readConfigFile('', cwd)?.values[key]);
  writeAll(fresh);

  const steps = [
    !keptConfig && variables.length > 0 && words.exportSecrets(variables.join(', ')),
    login && fresh.includes(list) && found.source === 'links' && words.addPages(LIST),
    !keptConfig && words.start(test.origin),
    words.run(namesPages ? 'pageparity' : `pageparity --urls ${LIST}`),
    fresh.includes(workflow) && words[workflow.advice](relative(cwd, workflow.path)),
  ].filter(Boolean);
  return [
    ...files.map((file) => {
      const name = relative(cwd, file.path);
      if (!fresh.includes(file)) return words.kept(name);
      return words.wrote(name) + (file === list ? `: ${words.found(lines.length, found)}` : '');
    }),
    ...(fresh.includes(list) && found.problem ? [words.problem(found.problem)] : []),
    ...(fresh.includes(list) && found.isSample ? [words.forAll(allPagesLine(found))] : []),
    ...(login ? [words.login(login.path), (keptConfig ? words.addAuth : words.checkAuth)(config)] : []),
    '',
    words.next,
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
  ]
    .map(oneLine)
    .concat(login && keptConfig ? ['', yaml({ auth: authOf(sides, found) })] : []);
}

function explained<T>(subject: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof ValueError ? new InputError(subject + error.message) : error;
  }
}

/** A link that leads nowhere counts too. */
function isTaken(path: string): boolean {
  try {
    return !!lstatSync(path);
  } catch {
    return false;
  }
}

/** All of them or none. */
function writeAll(files: { path: string; text: string }[]) {
  const made: string[] = [];
  for (const { path, text } of files) {
    try {
      const folder = mkdirSync(dirname(path), { recursive: true });
      if (folder) made.push(folder);
      writeFileSync(path, '', { flag: 'wx' });
      made.push(path);
      writeFileSync(path, text);
    } catch (error) {
      for (const each of made) rmSync(each, { recursive: true, force: true });
      const { code } = error as NodeJS.ErrnoException;
      const fix = /EEXIST|ENOTDIR/.test(code ?? '') ? 'A file is in the way.' : 'Check the permissions and the disk.';
      throw new InputError(`Cannot write ${path} (${code}). ${fix} Nothing was written.`);
    }
  }
}
