// Gets a page its outcome, whatever happens to the browser meanwhile.
import { CaptureFailure } from '../../capture/failure.ts';
import type { Plan } from '../../config/plan.ts';
import { actionsDigest } from '../../config/shard.ts';
import { inOneFolder } from '../../findings/kinds/page.ts';
import { say } from '../../messages/message.ts';
import { InputError } from '../../model/input-error.ts';
import type { LoadPair } from '../../model/open-page.ts';
import type { Target } from '../../model/target.ts';
import { KeptPage } from '../recordings/keep.ts';
import type { OutputFolder } from '../results/output.ts';
import { whileBrowserLives } from '../schedule/watchdog.ts';
import { type LoadContext, loadPair } from './browser-pair.ts';
import { comparePage } from './compare-page.ts';
import { freshMemory, type PageContext, type PageOutcome, type PageSetup, type RunMemory } from './context.ts';
import { errorOf, isCrash, PageFailure } from './failure.ts';

export interface RunContext extends LoadContext {
  plan: Plan;
  output: OutputFolder;
  memory: RunMemory;
}

/** A page that takes the browser down takes its neighbours with it, so they get more than one more chance. */
const TRIES = 3;

const browserDied = () => new PageFailure('both', say('error.browser-died'), { crashed: true });

function tabCrashed(error: unknown): boolean {
  if (error instanceof PageFailure) return !!error.details.crashed;
  if (error instanceof CaptureFailure) return isCrash(error);
  return /(Target|Page) crashed|has been closed/.test(String(error));
}

function setupOf({ plan, isOneOff }: RunContext, target: Target, index: number): PageSetup {
  const { production, test, viewport, state, maxDiffRatio } = target;
  const { settings, redact, listedOnlyBy } = plan;
  return {
    index,
    page: {
      production: redact(production),
      test: redact(test),
      viewport: viewport.name,
      state: state === 'default' ? state : redact(state),
    },
    listed: { production, test },
    windowWidth: viewport.width,
    only: settings.only,
    align: settings.align,
    markup: !settings.only || settings.only === 'content' ? target.markup : undefined,
    maxDiffRatio,
    explore: target.checkpoint ? undefined : target.explore,
    listedOnlyBy: listedOnlyBy.get(production),
    isOneOff,
    actions: actionsDigest(target, plan),
  };
}

async function attempt(context: RunContext, target: Target, index: number): Promise<PageOutcome> {
  const { plan, output, memory } = context;
  const setup = setupOf(context, target, index);
  const load: LoadPair = (round, media) => loadPair(context, target, round, media);
  const writeImage = (name: string, png: Uint8Array) => output.writeImage(name, png);
  const inTurn: PageContext['inTurn'] = (side, request) => context.origins.inTurn(target[side], request);
  if (!plan.settings['keep-recordings']) return comparePage({ ...setup, ...memory, load, inTurn, writeImage });
  const kept = new KeptPage(setup, plan.settings.secrets);
  // A page that leans on what other pages have shown could not be replayed by itself.
  return comparePage({ ...setup, ...freshMemory(), load: kept.keeping(load), inTurn, writeImage }).finally(() =>
    kept.writeTo(output),
  );
}

/** Throws only what ends the whole run. */
export async function outcomeOf(context: RunContext, target: Target, index: number): Promise<PageOutcome> {
  const onlyIn = target.checkpoint ? undefined : context.plan.settings.folders?.onlyIn.get(target.production);
  if (onlyIn) {
    const finding = inOneFolder(setupOf(context, target, index).page, onlyIn);
    return {
      result: { status: 'changed', onlyIn },
      findings: [{ ...finding, pages: [index], example: { page: index } }],
    };
  }
  for (let tries = 1; ; tries++) {
    try {
      return await whileBrowserLives(
        context.loader.start(target.viewport),
        () => attempt(context, target, index),
        browserDied,
      );
    } catch (error) {
      if (error instanceof InputError) throw error;
      if (tries < TRIES && tabCrashed(error)) continue;
      return { result: { status: 'error', error: errorOf(error) }, findings: [] };
    }
  }
}
