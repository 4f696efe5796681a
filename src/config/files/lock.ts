// A lock between processes. Each puts an empty file of its own beside the path, and has the lock if it finds no other.
// As no two share a file, clearing away a dead one cannot take the lock from a live one.
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readlinkSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';

/** A holder touches its file every second. One that has not for this long is taken for dead. */
export const STALE_MS = 5000;

/** On a thread of its own, so that a busy event loop does not look dead. */
const HEARTBEAT = `setInterval(() => {
  try {
    require('node:fs').utimesSync(require('node:worker_threads').workerData, new Date(), new Date());
  } catch {}
}, 1000);`;

export interface Lock {
  /** False once its file is gone, as when the process was suspended and another took over. */
  isHeld(): boolean;
  release(): void;
}

/** A process id means something only on one machine, and there in one container. */
function pidNamespace(): string {
  const link = '/proc/self/ns/pid';
  const place = `${hostname()} ${existsSync(link) ? readlinkSync(link) : ''}`;
  return createHash('sha256').update(place).digest('hex').slice(0, 8);
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

function hold(file: string): Lock {
  const heartbeat = new Worker(HEARTBEAT, { eval: true, workerData: file, execArgv: [], env: {} });
  heartbeat.unref();
  const release = () => {
    process.off('exit', release);
    void heartbeat.terminate();
    remove(file);
  };
  process.on('exit', release);
  return { isHeld: () => existsSync(file), release };
}

function remove(file: string) {
  try {
    rmSync(file);
  } catch {
    // A file that stays goes stale, and is then passed over.
  }
}

/** Blocks for up to `patienceMs`, and gives nothing if another process still has the lock. The folder must exist. */
export function acquireLock(path: string, patienceMs: number): Lock | undefined {
  const folder = dirname(path);
  const prefix = `.${basename(path)}.lock-`;
  const namespace = pidNamespace();
  const own = join(folder, `${prefix}${namespace}-${process.pid}-${randomBytes(4).toString('hex')}`);

  function isLive(name: string): boolean {
    const file = join(folder, name);
    const [, theirs, pid] = /^([\da-f]{8})-(\d+)-[\da-f]{8}$/.exec(name.slice(prefix.length)) ?? [];
    if (!pid || file === own) return false;
    const touched = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
    if (touched === undefined) return false;
    const isDead = Math.abs(Date.now() - touched) > STALE_MS || (theirs === namespace && hasEnded(Number(pid)));
    if (isDead) remove(file);
    return !isDead;
  }
  const isTaken = () => readdirSync(folder).some((name) => name.startsWith(prefix) && isLive(name));

  const deadline = performance.now() + patienceMs;
  do {
    if (!isTaken()) {
      writeFileSync(own, '', { flag: 'wx' });
      if (!isTaken()) return hold(own);
      remove(own);
    }
    // At random, so that two which stepped back together do not meet again.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10 + Math.random() * 50);
  } while (performance.now() < deadline);
  return undefined;
}
