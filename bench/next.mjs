// Compares a Next.js app's production build with its development server, as it is and with one slip at a time.
import { join } from 'node:path';
import { Option } from 'commander';
import { benchmark, execute } from './command.mjs';
import { PATHS } from './next/app.mjs';
import { serveDevelopment, serveProduction } from './next/servers.mjs';
import { SLIPS } from './next/slips.mjs';
import { compare, describeRun } from './product.mjs';

const command = benchmark('bench:next', "Compares a Next.js app's build with its development server.").addOption(
  new Option('--only <NAME...>', 'run these slips').choices(SLIPS.map(({ name }) => name)),
);

await execute(command, async ({ only, keep, browserPath }) => {
  const production = await serveProduction();
  let wrong = 0;
  try {
    for (const slip of SLIPS.filter(({ name }) => !only || only.includes(name))) {
      const test = await serveDevelopment(slip.edits);
      const pairs = PATHS.map((path) => [production.origin + path, test.origin + path]);
      const report = await compare(pairs, { browserPath, keep: keep && join(keep, slip.name) }).finally(test.close);
      if (!check(slip, report)) wrong++;
    }
  } finally {
    await production.close();
  }
  return wrong ? 1 : 0;
});

/** Prints a slip's result, and returns whether it is right. */
function check({ name, pages, findings, says }, report) {
  const said = [
    ...report.findings.map(({ kind, summary }) => `${kind}: ${summary}`),
    ...report.pages.flatMap(({ error }) => (error ? `error: ${error.message}` : [])),
  ];
  const faults = [
    ...report.pages.map(({ status }, i) => status !== (pages[PATHS[i]] ?? 'same') && `${PATHS[i]} is ${status}`),
    report.findings.length !== findings && `has ${report.findings.length} findings, not ${findings}`,
    says && !says.test(said.join('\n')) && `does not say ${says}`,
  ].filter(Boolean);
  console.log(`${faults.length ? 'WRONG' : 'right'}  ${name}  ${faults.join('; ') || describeRun(report)}`);
  const asides = report.pages.flatMap(({ setAside = [], notes = [] }) => [
    ...setAside.map(({ reason, summary }) => `set aside as ${reason}: ${summary}`),
    ...notes.map(({ message }) => `note: ${message}`),
  ]);
  for (const line of new Set([...said, ...asides])) console.log(`         ${line}`);
  return !faults.length;
}
