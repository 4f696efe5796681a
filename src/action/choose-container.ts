import * as core from '@actions/core';
import { dockerUser, insideContainer, pullImage } from '../container/docker.ts';
import { IMAGE } from '../container/image.ts';
import { probe } from '../container/probe.ts';
import type { Container } from '../container/run-arguments.ts';
import { InputError } from '../model/input-error.ts';
import type { Inputs } from './inputs.ts';

const DIRECT = "Using this machine's Chrome instead of the Playwright container";
const OWN_NETWORK = "a container cannot reach this machine's localhost, as under rootless Docker";

/** Gets the image ready and tries it out. Gives the container, or nothing where the engine is to run directly. */
export async function chooseContainer(
  wish: Inputs['container'],
  browserPath: string | undefined,
  folders: Omit<Container, 'user'>,
  signal: AbortSignal,
): Promise<Container | undefined> {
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

  const container = { ...folders, user };
  const failed = (what: string) => (error: Error) => `${what} (${error.message})`;
  core.info(`Preparing the container ${IMAGE}`);
  const found = await pullImage(signal).then(
    () => probe(container, signal).catch(failed('Docker refuses to start the container')),
    failed('the image could not be pulled'),
  );
  if (signal.aborted) return undefined;
  if (typeof found === 'string') return without(found, core.warning);
  if (!found.writes) return without("a container cannot write the output folder as the runner's user", core.warning);
  if (!found.sharesNetwork) {
    if (wish === 'auto')
      return without(`${OWN_NETWORK}. If both sites are elsewhere, set \`container: true\``, core.warning);
    core.info(`Both sites must be on other machines: ${OWN_NETWORK}.`);
  }
  core.info(`Using the container ${IMAGE}`);
  return container;
}
