// Decides how many pages are compared at once.
import { availableParallelism, cpus, totalmem } from 'node:os';

const BYTES_PER_PAIR = 2 ** 30;
const MOST = 8;
/** With fewer pages, a worker gains less than opening and warming its tabs costs. */
const PAGES_FOR_NEW_TABS = 6;
const LOOK_EVERY_MS = 500;
/** This much of the machine must lie idle, in two looks running, before another page is taken on. */
const IDLE_SHARE = 0.35;

export interface Machine {
  cores: number;
  bytes: number;
  /** The share of its time that it was idle since this was last asked. */
  idleShare(): number;
}

function thisMachine(): Machine {
  const read = () => {
    const all = cpus().map(({ times }) => times);
    const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
    return { idle: sum(all.map(({ idle }) => idle)), total: sum(all.flatMap(Object.values)) };
  };
  let last = read();
  return {
    cores: availableParallelism(),
    // A container's limit; without one, this is 0 or huge.
    bytes: Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY),
    idleShare() {
      const [before, now] = [last, read()];
      last = now;
      return (now.idle - before.idle) / (now.total - before.total) || 0;
    },
  };
}

/** One for two cores, as each drives two tabs. A long list gets another, to use the cores while pictures are compared. */
function atStart(pages: number, { cores }: Machine): number {
  const forCores = Math.ceil(cores / 2);
  return cores > 1 && pages >= PAGES_FOR_NEW_TABS * (forCores + 1) ? forCores + 1 : forCores;
}

/**
 * Runs `work` several times at once, until all have returned. Unless their number is `fixed`, more join while the
 * cores are waiting for slow servers.
 */
export async function withWorkers(
  work: () => Promise<void>,
  { fixed, pages = 0 }: { fixed?: number; pages?: number },
  machine = thisMachine(),
): Promise<void> {
  const room = Math.max(1, Math.min(MOST, Math.floor(machine.bytes / BYTES_PER_PAIR)));
  const most = fixed ?? Math.min(room, 2 * machine.cores);
  const workers = Array.from({ length: fixed ?? Math.min(room, atStart(pages, machine)) }, work);
  let timer: NodeJS.Timeout | undefined;
  const failure = new Promise<never>((_, reject) => {
    let idleLooks = 0;
    timer = setInterval(() => {
      idleLooks = machine.idleShare() >= IDLE_SHARE ? idleLooks + 1 : 0;
      if (idleLooks < 2 || workers.length >= most) return;
      idleLooks = 0;
      workers.push(work().catch(reject));
    }, LOOK_EVERY_MS).unref();
  });
  // The first to return has found the list empty.
  await Promise.race([failure, ...workers]).finally(() => clearInterval(timer));
  await Promise.race([failure, Promise.all(workers)]);
}
