// Keeps the load on each host low: a few pages at a time, and none while it has asked for a pause.
import { setTimeout as sleep } from 'node:timers/promises';

interface Gate {
  loading: number;
  waiting: (() => void)[];
  pausedUntil: number;
}

export class Hosts {
  private readonly gates = new Map<string, Gate>();

  constructor(
    private readonly limit: number,
    private readonly signal: AbortSignal,
  ) {}

  /** A turn covers one side's load and nothing else, so no turn ever waits for another. */
  async inTurn<T>(url: string, load: () => Promise<T>): Promise<T> {
    const { signal } = this;
    const gate = this.gateOf(url);
    if (gate.loading < this.limit) gate.loading++;
    else await new Promise<void>((resolve) => gate.waiting.push(resolve));
    try {
      while (Date.now() < gate.pausedUntil) await sleep(gate.pausedUntil - Date.now(), undefined, { signal });
      signal.throwIfAborted();
      return await load();
    } finally {
      const next = gate.waiting.shift();
      if (next) next();
      else gate.loading--;
    }
  }

  pause(url: string, ms: number) {
    const gate = this.gateOf(url);
    gate.pausedUntil = Math.max(gate.pausedUntil, Date.now() + ms);
  }

  private gateOf(url: string): Gate {
    const { host } = new URL(url);
    const gate = this.gates.get(host) ?? { loading: 0, waiting: [], pausedUntil: 0 };
    this.gates.set(host, gate);
    return gate;
  }
}
