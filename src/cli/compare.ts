import { join } from 'node:path';
import { loadPlan } from '../config/plan.ts';
import type { Flags } from '../config/settings.ts';
import { progressLine, summaryText } from '../report/terminal.ts';
import { acceptFlags } from './accept.ts';
import { EXIT_CODES, stopSignal, usesColour } from './process.ts';

/** Compares the pages and returns the exit code. */
export async function compare(flags: Flags, urlArguments: string[]): Promise<number> {
  const plan = loadPlan({ flags, cwd: process.cwd(), env: process.env }, urlArguments);
  const signal = stopSignal();
  // Loaded late, so that bad input is answered without waiting for the browser's code.
  const { run } = await import('../run/run.ts');
  const report = await run(plan, {
    signal,
    onPage: (page, finished, total) =>
      print(process.stderr, progressLine(page, finished, total, { colour: usesColour(process.stderr) })),
  });
  const reportPath = join(plan.settings.out, 'report.html');
  print(
    process.stdout,
    summaryText(report, { reportPath, acceptFlags: acceptFlags(flags), colour: usesColour(process.stdout) }),
  );
  return EXIT_CODES[report.verdict];
}

function print(stream: NodeJS.WriteStream, lines: string): void {
  stream.write(`${lines.trimEnd()}\n`);
}
