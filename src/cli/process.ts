// How the command meets its process: exit codes, signals, pipes and colour.

import { render } from '../messages/render.ts';
import { InputError } from '../model/input-error.ts';
import { type Lang, langOfEnvironment } from '../model/lang.ts';
import type { Status } from '../model/report.ts';
import { wordsIn } from '../report/words.ts';

export const EXIT_CODES: Record<Status, number> = { same: 0, changed: 1, error: 2 };

/** npm passes a terminal's Ctrl-C on to a child that has already received it. */
const ECHO_MS = 1000;

let lang = langOfEnvironment(process.env);

/** Sets the language of what the process says when it is stopped or fails. */
export function speak(chosen: Lang): void {
  lang = chosen;
}

export function printFailure(error: unknown): void {
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  process.stderr.write(
    error instanceof InputError ? `${render(error.data, lang)}\n` : `pageparity failed unexpectedly.\n${detail}\n`,
  );
}

/** Node exits with 1 on a crash, which here would mean "changed". */
export function guardProcess(): void {
  process.exitCode = EXIT_CODES.error;
  // A reader such as `head` may leave early; the run still owes its report and its exit code.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  process.on('uncaughtException', (error) => {
    printFailure(error);
    process.exit(EXIT_CODES.error);
  });
}

/** The first SIGINT, SIGTERM or SIGHUP asks the run to stop and report; a later one ends the process. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  let askedAt = 0;
  const stop = (name: NodeJS.Signals) => {
    if (controller.signal.aborted) {
      if (Date.now() - askedAt > ECHO_MS) process.exit(EXIT_CODES.error);
      return;
    }
    askedAt = Date.now();
    process.stderr.write(`${wordsIn(lang).stopping}\n`);
    controller.abort(name);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop);
  return controller.signal;
}

export function usesColour(stream: NodeJS.WriteStream): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return !['0', 'false'].includes(FORCE_COLOR);
  return !NO_COLOR && TERM !== 'dumb' && stream.isTTY === true;
}
