// `pageparity clarity`: the clarity checks alone.
import type { Command } from 'commander';
import { oneLine } from '../clarity/text.ts';
import { loadPlan } from '../config/plan.ts';
import type { Flags } from '../config/settings.ts';
import type { ClarityResult } from '../model/clarity.ts';
import { SIDES } from '../model/sides.ts';
import { compare } from './compare.ts';
import { flagsOf } from './flags.ts';
import { EXIT_CODES, stopSignal } from './process.ts';

const quoted = (texts: string[]) => texts.map((text) => `"${text}"`).join(', ');

/** What the bodies do not show. */
function remarksOn({ page, goal, answer, readings, wording }: ClarityResult): string[] {
  const remarks = SIDES.flatMap((side) => {
    const { error, leftOut, answer: found } = readings[side] ?? { answer: 'none' };
    return [
      error?.message ?? (!found && `The right answer, ${answer}, is missing on ${side}, so nothing is asked there.`),
      leftOut && `Left out on ${side}: ${leftOut.count} of the options, starting with ${quoted(leftOut.texts)}.`,
    ];
  });
  remarks.push(
    !!wording?.lost.length && `The right answer lost ${quoted(wording.lost)}.`,
    !!wording?.gained.length && `The right answer gained ${quoted(wording.gained)}.`,
  );
  const lines = remarks.filter(Boolean).map((remark) => `  ${oneLine(String(remark))}`);
  return lines.length ? [oneLine(`${page}: ${goal}`), ...lines] : [];
}

/** Standard output gets the bodies alone, so that it can be piped. Returns the exit code. */
async function dryRun(flags: Flags): Promise<number> {
  const signal = stopSignal();
  const plan = loadPlan({ flags, cwd: process.cwd(), env: process.env });
  const { runDry } = await import('../run/clarity/dry-run.ts');
  const { questions, checks } = await runDry(plan, signal);
  process.stdout.write(`${JSON.stringify(questions, null, 2)}\n`);
  const calls = questions.length === 1 ? '1 call' : `${questions.length} calls`;
  const lines = [...checks.flatMap(remarksOn), `Dry run: ${calls} would be made. Nothing was sent.`];
  process.stderr.write(`${plan.redact(lines.join('\n'))}\n`);

  if (plan.settings['clarity-gate'] === false) return EXIT_CODES.same;
  if (checks.some(({ status }) => status === 'error')) return EXIT_CODES.error;
  return EXIT_CODES[checks.some(({ reason }) => reason === 'answer-missing') ? 'changed' : 'same'];
}

export function addClarityCommand(program: Command): Command {
  return program
    .command('clarity')
    .description('Runs only the clarity checks of pageparity.yml. It takes the options of a run.')
    .option('--dry-run', 'Prints the requests that would go to Jev, and sends none. Needs no key.')
    .action(async (options) => {
      const flags = { ...flagsOf(program), parts: 'clarity' };
      process.exitCode = await (options.dryRun ? dryRun(flags) : compare(flags, []));
    });
}
