import * as core from '@actions/core';
import { dockerUser, insideContainer, pullImage } from '../container/docker.ts';
import { IMAGE } from '../container/image.ts';
import { InputError } from '../model/input-error.ts';
import type { Inputs } from './inputs.ts';

const DIRECT = "Using this machine's Chrome instead of the Playwright container";

/** Gets the image ready and gives the user to run it as, or nothing where the engine is to run directly. */
export async function chooseContainer(
  wish: Inputs['container'],
  browserPath: string | undefined,
  signal: AbortSignal,
): Promise<string | undefined> {
  const without = (reason: string, say: (message: string) => void = core.info) => {
    if (wish === 'true') throw new InputError(`\`container: true\` cannot be met: ${reason}. Leave \`container\` out.`);
    say(`${DIRECT}: ${reason}.`);
    return undefined;
  };

  if (wish === 'false') return without('`container` is false');
  if (browserPath) return without('`browser-path` names a browser on this machine');
  if (wish === 'auto' && insideContainer()) return without('this job runs in a container already');
  const user = await dockerUser();
  if (!user) return without('no Docker engine for Linux runs here');

  core.info(`Using the container ${IMAGE}`);
  try {
    await pullImage(signal);
    return user;
  } catch (error) {
    if (signal.aborted) return undefined;
    return without(`the image could not be pulled (${(error as Error).message})`, core.warning);
  }
}
