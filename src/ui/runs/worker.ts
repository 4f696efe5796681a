// One run, in a process of its own, so that nothing that befalls it reaches the server.
import { once } from 'node:events';
import type { Flags } from '../../config/settings.ts';
import { MessageError } from '../../messages/error.ts';
import { asMessage, type Message, say } from '../../messages/message.ts';
import { InputError } from '../../model/input-error.ts';
import type { PageResult, Status } from '../../model/report.ts';
import type { Order } from '../order.ts';
import { prepare } from './prepare.ts';

/** It travels over the IPC channel, since arguments are open to every user of the machine. */
export interface Job {
  order: Order;
  flags: Flags;
  accepted: string;
  out: string;
}

export type FinishedPage = Pick<PageResult, 'production' | 'viewport' | 'state' | 'status'>;

export type News = { page: FinishedPage } | { verdict: Status } | { failure: Message };

const tell = (news: News) => new Promise((resolve) => process.send?.(news, resolve));

/** A second message cancels the run, and so does the end of the server. */
export async function work(interrupted: AbortSignal): Promise<void> {
  const stop = new AbortController();
  const abort = () => stop.abort();
  interrupted.addEventListener('abort', abort);
  process.on('disconnect', abort).on('message', (message) => message === 'cancel' && abort());
  const [{ order, flags, accepted, out }] = (await once(process, 'message')) as [Job];
  try {
    const { plan, problems } = prepare(order, { flags, cwd: process.cwd(), env: process.env }, { accepted, out });
    if (!plan) {
      const causes = problems.flatMap((problem) => ('message' in problem ? problem.message : []));
      throw new InputError(causes.length ? say('lines', { items: causes }) : say('ending.config-changed'));
    }
    const { run } = await import('../../run/run.ts');
    const { verdict } = await run(plan, {
      signal: stop.signal,
      onPage: ({ production, viewport, state, status }) => void tell({ page: { production, viewport, state, status } }),
    });
    await tell({ verdict });
  } catch (error) {
    await tell({ failure: error instanceof MessageError ? error.data : asMessage((error as Error).message) });
  }
}
