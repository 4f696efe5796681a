// Turns a side's failure into the page's.
import { CaptureFailure } from '../../capture/failure.ts';
import { causeOf, MessageError } from '../../messages/error.ts';
import { isSameMessage, type Message, say } from '../../messages/message.ts';
import { withEnglish } from '../../messages/render.ts';
import type { PageError } from '../../model/report.ts';
import { type Both, bothAsync, type Side } from '../../model/sides.ts';

/** Why a page could not be compared. */
export class PageFailure extends MessageError {
  constructor(
    readonly side: PageError['side'],
    message: Message,
    readonly details: {
      status?: number;
      /** A tab or the browser died, so the page deserves another try. */
      crashed?: boolean;
    } = {},
  ) {
    super(message);
  }
}

export const isCrash = (failure?: CaptureFailure) => !!failure?.details.transient && !failure.details.scope;

const aboutBoth = ({ id, values }: Message): Message => ({ id, values: { ...values, side: 'both' } });

export function failureOf({ production, test }: Partial<Both<CaptureFailure | undefined>>): PageFailure {
  const crashed = isCrash(production) || isCrash(test);
  if (!production || !test) {
    const { data, details } = (production ?? test) as CaptureFailure;
    return new PageFailure(production ? 'production' : 'test', data, { status: details.status, crashed });
  }
  const isAlike = isSameMessage(aboutBoth(production.data), aboutBoth(test.data));
  const message = isAlike ? aboutBoth(test.data) : say('sentences', { items: [production.data, test.data] });
  const status = production.details.status === test.details.status ? test.details.status : undefined;
  return new PageFailure('both', message, { status, crashed });
}

/** Runs a step on each side. A side's failure becomes the page's, after `abandon` has dealt with the other's result. */
export async function onBothSides<T>(
  step: (side: Side) => Promise<T>,
  abandon?: (result: T) => unknown,
): Promise<Both<T>> {
  const { production, test } = await bothAsync(async (side) => (await Promise.allSettled([step(side)]))[0]);
  if (production.status === 'fulfilled' && test.status === 'fulfilled')
    return { production: production.value, test: test.value };
  const failures: Partial<Both<CaptureFailure>> = {};
  for (const outcome of [production, test]) if (outcome.status === 'fulfilled') await abandon?.(outcome.value);
  for (const [side, outcome] of [['production', production] as const, ['test', test] as const]) {
    if (outcome.status === 'fulfilled') continue;
    if (!(outcome.reason instanceof CaptureFailure)) throw outcome.reason;
    failures[side] = outcome.reason;
  }
  throw failureOf(failures);
}

export const failureMessage = (error: unknown): Message =>
  error instanceof PageFailure || error instanceof CaptureFailure
    ? error.data
    : say('error.unexpected', { cause: causeOf(error) });

export const pageError = (side: PageError['side'], message: Message, status?: number): PageError => ({
  side,
  ...withEnglish({ message }),
  status,
});

export const errorOf = (error: unknown): PageError =>
  error instanceof PageFailure
    ? pageError(error.side, error.data, error.details.status)
    : pageError('both', failureMessage(error));
