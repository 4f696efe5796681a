import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

const TICKS_PER_SECOND = 100;
const CPU_EVERY_MS = 100;
// Reading PSS walks a process's pages, which would slow the tool if done as often.
const MEMORY_EVERY_MS = 500;

function statOf(pid) {
  try {
    const text = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
    return [{ pid: Number(pid), parent: Number(fields[1]), ticks: Number(fields[11]) + Number(fields[12]) }];
  } catch {
    return [];
  }
}

function treeOf(root) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(statOf);
  const withChildren = (entry) => [entry, ...all.filter(({ parent }) => parent === entry.pid).flatMap(withChildren)];
  return all.filter(({ pid }) => pid === root).flatMap(withChildren);
}

async function megabytesOf({ pid }) {
  const text = await readFile(`/proc/${pid}/smaps_rollup`, 'utf8').catch(() => '');
  return Number(text.match(/^Pss:\s+(\d+)/m)?.[1] ?? 0) / 1024;
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

async function measureStep({ args, env }, folder) {
  const log = openSync(join(folder, 'log.txt'), 'a');
  const start = performance.now();
  const child = spawn(process.execPath, args, {
    cwd: folder,
    env: { ...process.env, ...env },
    stdio: ['ignore', log, log],
  });
  const ticks = new Map();
  let tree = [];
  const samples = [];
  const timers = [
    setInterval(() => {
      tree = treeOf(child.pid);
      for (const entry of tree) ticks.set(entry.pid, entry.ticks);
    }, CPU_EVERY_MS),
    setInterval(async () => {
      samples.push(sum(await Promise.all(tree.map(megabytesOf))));
    }, MEMORY_EVERY_MS),
  ];
  const [code] = await once(child, 'exit').finally(() => {
    for (const timer of timers) clearInterval(timer);
    closeSync(log);
  });
  return {
    code,
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: sum([...ticks.values()]) / TICKS_PER_SECOND,
    samples,
  };
}

/**
 * Runs Node once for each { args, env, exits } in `folder`, and resolves to the time and the peak memory of the
 * process trees, also in each quarter of the time. An exit code outside `exits` is a failure of the benchmark.
 */
export async function measure(steps, folder) {
  if (!existsSync('/proc/self/smaps_rollup'))
    throw new Error('This benchmark reads memory from /proc, so it needs Linux.');
  const results = [];
  for (const { exits = [0], ...step } of steps) {
    const result = await measureStep(step, folder);
    if (!exits.includes(result.code)) {
      const log = readFileSync(join(folder, 'log.txt'), 'utf8').slice(-2000);
      throw new Error(`\`node ${step.args.join(' ')}\` exited with ${result.code}. It printed:\n${log}`);
    }
    results.push(result);
  }
  const samples = results.flatMap((result) => result.samples);
  const peakOf = (quarter) =>
    Math.max(0, ...samples.slice((quarter * samples.length) / 4, ((quarter + 1) * samples.length) / 4));
  const quarters = [0, 1, 2, 3].map(peakOf);
  return {
    seconds: sum(results.map(({ seconds }) => seconds)),
    cpuSeconds: sum(results.map(({ cpuSeconds }) => cpuSeconds)),
    megabytes: Math.max(...quarters),
    quarters,
  };
}
