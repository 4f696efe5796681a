import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const KEPT_CHARACTERS = 3000;
/** How the runner cancels a step. */
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export interface Command {
  program: string;
  args: string[];
}

export interface Exit {
  /** The exit code, or the signal that ended the process. */
  status: number | string;
  /** The end of its standard error. */
  complaint: string;
}

/** The runner's tokens and our inputs are of no use to the engine, so it never has them. */
const WITHHELD = /^(INPUT_|ACTIONS_)|^(GITHUB|GH)_(ENTERPRISE_)?TOKEN$/i;

/** Runs the engine with its output in the log. That holds page text, so the runner is told to obey none of it. */
export async function runLogged({ program, args }: Command, redact: (text: string) => string): Promise<Exit> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
  const resume = randomUUID();
  process.stdout.write(`::stop-commands::${resume}\n`);

  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const forward = (signal: NodeJS.Signals) => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  let complaint = '';
  // One stream for both, as the runner reads two in no fixed order with the markers.
  for (const input of [child.stdout, child.stderr]) {
    // Whole lines only: half a secret could no longer be recognised and masked.
    createInterface({ input }).on('line', (line) => {
      const shown = `${redact(line)}\n`;
      process.stdout.write(shown);
      if (input === child.stdout) return;
      complaint += shown;
      if (complaint.length > KEPT_CHARACTERS) complaint = complaint.slice(-KEPT_CHARACTERS).replace(/^.*/, '…');
    });
  }

  try {
    const [code, signal] = await once(child, 'close');
    return { status: code ?? signal, complaint: complaint.trim() };
  } finally {
    for (const signal of SIGNALS) process.off(signal, forward);
    process.stdout.write(`\n::${resume}::\n`);
  }
}
