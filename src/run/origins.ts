// Stops asking an origin that is down or refuses us, so that it costs one error and not one timeout a page.
import { CaptureFailure } from '../capture/failure.ts';

/** For an origin that has never served a page, and for one that has. */
const PATIENCE = { untried: 4, proven: 10 };

interface Health {
  proven: boolean;
  failuresInARow: number;
  verdict?: CaptureFailure;
}

export class Origins {
  private readonly health = new Map<string, Health>();

  /** Why the URL's origin has been given up on, if it has. */
  verdictOn(url: string): CaptureFailure | undefined {
    return this.health.get(new URL(url).origin)?.verdict;
  }

  /** Runs `load` and learns from how it ends. */
  async attempt<T>(url: string, load: () => Promise<T>): Promise<T> {
    const { origin } = new URL(url);
    const health = this.health.get(origin) ?? { proven: false, failuresInARow: 0 };
    this.health.set(origin, health);
    try {
      const result = await load();
      Object.assign(health, { proven: true, failuresInARow: 0 });
      return result;
    } catch (error) {
      if (error instanceof CaptureFailure) this.record(health, error);
      throw error;
    }
  }

  private record(health: Health, failure: CaptureFailure) {
    const { scope, status } = failure.details;
    if (!scope) {
      // Even a 404 shows that the server is up and lets us in.
      Object.assign(health, { proven: health.proven || status !== undefined, failuresInARow: 0 });
      return;
    }
    // A site that has served pages may well have a members' area too.
    if (health.proven && (status === 401 || status === 403)) return;
    health.failuresInARow++;
    const patience = scope === 'origin' && !health.proven ? 1 : PATIENCE[health.proven ? 'proven' : 'untried'];
    if (health.failuresInARow >= patience) health.verdict ??= failure;
  }
}
