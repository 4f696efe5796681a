// Asks each origin politely, tries again where that may help, and stops asking one that is down or refuses us,
// so that it costs one error and not one timeout a page.
import { CaptureFailure } from '../../capture/failure.ts';
import { type Message, say } from '../../messages/message.ts';
import type { Side } from '../../model/sides.ts';
import type { Hosts } from './hosts.ts';

/** How many URLs in a row may fail: at an origin that has never served a page, that has, and that says it is busy. */
const PATIENCE = { untried: 4, proven: 10, busy: 4 };
/** Before the second try and the third. */
const PAUSES_MS = { busy: [1000, 2000], faulty: [500] };
const LONGEST_PAUSE_MS = 60_000;

interface Health {
  proven: boolean;
  failedInARow: Set<string>;
  verdict?: CaptureFailure;
}

const isBusy = ({ details: { status, scope } }: CaptureFailure) => !!scope && (status === 429 || status === 503);

/** A crash has no scope. It is not the server's doing, and may have taken the other side with it. */
const isFaulty = ({ details: { status, scope, transient } }: CaptureFailure) =>
  !!scope && (!!transient || status === 502 || status === 504);

export class Origins {
  private readonly health = new Map<string, Health>();

  constructor(private readonly hosts: Hosts) {}

  /** Why the URL's origin has been given up on, if it has. */
  verdictOn(url: string): CaptureFailure | undefined {
    return this.healthOf(url).verdict;
  }

  /** Runs `load` in the host's turn, again if need be, and learns from how it ends. */
  async attempt<T>(side: Side, url: string, load: () => Promise<T>): Promise<T> {
    const health = this.healthOf(url);
    for (let retries = 0; ; retries++) {
      // The pause is set within the turn, before a waiting load can take its place.
      const outcome = await this.hosts.inTurn(url, async () => {
        if (health.verdict) throw health.verdict;
        try {
          return { loaded: await load() };
        } catch (error) {
          if (!(error instanceof CaptureFailure)) throw error;
          if (this.backOff(side, url, error, retries)) return undefined;
          this.record(side, url, error);
          throw health.verdict && isBusy(error) ? health.verdict : error;
        }
      });
      if (!outcome) continue;
      health.proven = true;
      health.failedInARow.clear();
      return outcome.loaded;
    }
  }

  /** For a request that is no load, and whose failure says nothing of the origin. */
  inTurn<T>(url: string, request: () => Promise<T>): Promise<T> {
    return this.hosts.inTurn(url, request);
  }

  /** Holds the host back as the failure calls for, and tells whether to try again. */
  private backOff(side: Side, url: string, failure: CaptureFailure, retries: number): boolean {
    const busy = isBusy(failure);
    if (!busy && !isFaulty(failure)) return false;
    const { retryAfterMs = 0 } = failure.details;
    if (retryAfterMs > LONGEST_PAUSE_MS) {
      const wish = say('busy.pause', { seconds: Math.ceil(retryAfterMs / 1000) });
      this.healthOf(url).verdict ??= busyVerdict(side, url, failure, wish);
      return false;
    }
    const pause = PAUSES_MS[busy ? 'busy' : 'faulty'][retries];
    this.hosts.pause(url, Math.max(retryAfterMs, pause ?? 0));
    return pause !== undefined;
  }

  private record(side: Side, url: string, failure: CaptureFailure) {
    const health = this.healthOf(url);
    const { scope, status, transient } = failure.details;
    if (!scope) {
      if (transient) return;
      // Even a 404 shows that the server is up and lets us in.
      health.proven ||= status !== undefined;
      health.failedInARow.clear();
      return;
    }
    // A site that has served pages may well have a members' area too.
    if (health.proven && (status === 401 || status === 403)) return;
    const failures = health.failedInARow.add(url).size;
    if (isBusy(failure)) {
      if (failures >= PATIENCE.busy) health.verdict ??= busyVerdict(side, url, failure, say('busy.repeatedly'));
      return;
    }
    const patience = scope === 'origin' && !health.proven ? 1 : PATIENCE[health.proven ? 'proven' : 'untried'];
    if (failures >= patience) health.verdict ??= failure;
  }

  private healthOf(url: string): Health {
    const { origin } = new URL(url);
    const health = this.health.get(origin) ?? { proven: false, failedInARow: new Set() };
    this.health.set(origin, health);
    return health;
  }
}

function busyVerdict(side: Side, url: string, { details: { status } }: CaptureFailure, how: Message) {
  return new CaptureFailure(say('failure.busy', { side, origin: new URL(url).origin, status: status ?? '', how }), {
    status,
  });
}
