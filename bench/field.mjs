// Compares pages built on real libraries. Each file in field/ exports a list of cases:
// { name, packages, routes({ side, file }) => ({ '/path': { type, body } }), expect: { status, says?, findings? } }
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { benchmark, execute } from './command.mjs';
import { compare, describeRun, findingsOf } from './product.mjs';
import { packageRoot } from './sites/download.mjs';
import { serve } from './sites/server.mjs';

const command = benchmark('bench:field', 'Compares pages built on real libraries.').option(
  '--only <REGEX>',
  'only the cases whose name matches',
  '',
);

await execute(command, async ({ only, ...options }) => {
  const cases = (await allCases()).filter(({ name }) => new RegExp(only).test(name));
  if (!cases.length) throw new Error(`--only: no case has a name that matches "${only}".`);
  for (const specifier of cases.flatMap(({ packages = [] }) => packages)) packageRoot(specifier);
  const servers = [];
  try {
    const pairs = [];
    for (const { routes } of cases) {
      for (const side of ['production', 'test']) servers.push(await serve(siteOf(await routes({ side, file }))));
      pairs.push(servers.slice(-2).map(({ origin }) => `${origin}/`));
    }
    const report = await compare(pairs, options);
    const right = cases.filter((each, index) => check(each, report.pages[index], findingsOf(report, index)));
    console.log(`${right.length} of ${cases.length} right. ${describeRun(report)}`);
    return right.length === cases.length ? 0 : 1;
  } finally {
    for (const server of servers) server.close();
  }
});

async function allCases() {
  const folder = new URL('field/', import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith('.mjs'));
  const modules = await Promise.all(names.sort().map((name) => import(new URL(name, folder))));
  return modules.flatMap((module) => module.default ?? []);
}

function file(specifier, path) {
  return readFileSync(join(packageRoot(specifier), path));
}

function siteOf(routes) {
  const at = (path) => routes[path] ?? routes[path.replace(/index\.html$/, '')];
  return { read: (path) => at(path)?.body, type: (path) => at(path)?.type };
}

/** Prints a case's result, and returns whether it is right. `says` is looked for in findings, reasons and notes. */
function check({ name, expect }, page, findings) {
  const said = [
    ...findings.map(({ kind, summary }) => `${kind}: ${summary}`),
    ...(page.setAside ?? []).map(({ reason, summary }) => `set aside as ${reason}: ${summary}`),
    ...(page.notes ?? []).map(({ message }) => `note: ${message}`),
    ...(page.error ? [`error: ${page.error.message}`] : []),
  ];
  const faults = [
    page.status !== expect.status && `is ${page.status}, not ${expect.status}`,
    expect.says && !expect.says.test(said.join('\n')) && `does not say ${expect.says}`,
    findings.length !== (expect.findings ?? findings.length) &&
      `has ${findings.length} findings, not ${expect.findings}`,
  ].filter(Boolean);
  console.log(`${faults.length ? 'WRONG' : 'right'}  ${name}  ${faults.join('; ') || page.status}`);
  for (const line of said) console.log(`         ${line}`);
  return !faults.length;
}
