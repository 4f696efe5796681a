// Reads the screens of the clarity checks, each once however many checks share it.
import { CaptureFailure, crashFailure } from '../../capture/failure.ts';
import { readScreen } from '../../capture/screen.ts';
import type { ClarityCheck } from '../../config/clarity/clarity.ts';
import { type Message, say } from '../../messages/message.ts';
import type { Screen } from '../../model/clarity.ts';
import { InputError } from '../../model/input-error.ts';
import { otherSide, type Side } from '../../model/sides.ts';
import { freshSeed, type LoadContext } from '../page/browser-pair.ts';
import { failureMessage, isCrash } from '../page/failure.ts';
import { whileBrowserLives } from '../schedule/watchdog.ts';

const TRIES = 2;

export type ScreenOutcome = { screen: Screen } | { failure: Message };

/** Why the screen is not one to ask about. */
function flawOf({ url, controls }: Screen, { target, answer }: ClarityCheck, side: Side): Message | undefined {
  const other = otherSide(side);
  const { host } = new URL(url);
  if (host !== new URL(target[side]).host && host === new URL(target[other]).host) {
    return say('error.other-host', { side, other, place: host });
  }
  // A blank page would pass.
  if (answer === 'none' && !controls.length) return say('screen.no-options', { side });
  return undefined;
}

export class Screens {
  /** One for all, so that a page that shuffles its links shows the same ones on both sides. */
  private readonly seed = freshSeed();
  private readonly known = new Map<string, Promise<ScreenOutcome>>();

  constructor(private readonly context: LoadContext) {}

  /** Throws only what ends the whole run. */
  async of(check: ClarityCheck, side: Side): Promise<ScreenOutcome> {
    const { target, storage, approach, answer, place } = check;
    const query = answer === 'none' || 'url' in answer ? undefined : answer;
    const visit = { target, side, storage, before: approach[side], query };
    const key = JSON.stringify(visit);
    const reading = this.known.get(key) ?? this.read({ ...visit, place, seed: this.seed });
    this.known.set(key, reading);
    const outcome = await reading;
    const failure = 'screen' in outcome && flawOf(outcome.screen, check, side);
    return failure ? { failure } : outcome;
  }

  private async read(visit: Parameters<typeof readScreen>[1]): Promise<ScreenOutcome> {
    const { loader, origins } = this.context;
    const { target, side } = visit;
    const load = () =>
      whileBrowserLives(
        loader.start(target.viewport),
        () => readScreen(loader, visit),
        () => crashFailure(side),
      );
    for (let tries = 1; ; tries++) {
      try {
        return { screen: await origins.attempt(side, target[side], load) };
      } catch (error) {
        if (error instanceof InputError) throw error;
        if (tries === TRIES || !(error instanceof CaptureFailure && isCrash(error)))
          return { failure: failureMessage(error) };
      }
    }
  }
}
