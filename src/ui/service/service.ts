// Installs, removes and looks at the service that starts the local page at login.
import { existsSync, mkdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../../messages/message.ts';
import { InputError } from '../../model/input-error.ts';
import { DEFAULT_PORT } from '../home.ts';
import type { Job } from './job.ts';
import { launchd } from './launchd.ts';
import { MARK, type Manager } from './manager.ts';
import { answers, obstacleAt } from './port.ts';
import { systemd } from './systemd.ts';

const STARTING_MS = 20_000;

export function managerOf(env: NodeJS.ProcessEnv): Manager {
  if (process.platform === 'darwin') return launchd(homedir());
  if (process.platform === 'linux') return systemd(homedir(), env);
  throw new InputError(
    '`pageparity service` works on macOS, and on Linux with systemd. Here, have the system run `pageparity serve` at login.',
  );
}

function installedText({ file }: Manager): string | undefined {
  const text = existsSync(file) ? onDisk(file, () => readFileSync(file, 'utf8')) : undefined;
  if (text === undefined || text.includes(MARK)) return text;
  throw new InputError(`${file} was not written by pageparity, which leaves it alone. Move it away first.`);
}

const portIn = (text: string) =>
  Number(/--port\D+(\d+)/.exec(text.slice(text.search(/[">]serve["<]/)))?.[1] ?? DEFAULT_PORT);

/** Returns once the page answers. If it does not, all is put back as it was. */
export async function install(manager: Manager, job: Job): Promise<void> {
  const { file } = manager;
  const earlier = installedText(manager);
  const holdsPort = manager.state() === 'running' && earlier && portIn(earlier) === job.port;
  const obstacle = !holdsPort && (await obstacleAt(job.port));
  if (obstacle) {
    throw new InputError(
      obstacle === 'EADDRINUSE'
        ? `Port ${job.port} is in use. Stop what listens there, such as a \`pageparity serve\`, or choose another --port.`
        : `Port ${job.port} cannot be used (${obstacle}). Choose another --port.`,
    );
  }

  const made = onDisk(file, () => mkdirSync(dirname(file), { recursive: true }));
  try {
    onDisk(file, () => writeFileSync(file, manager.textOf(job), { mode: 0o644 }));
    await manager.start();
    await untilAnswering(manager, job.port);
  } catch (error) {
    const outcome = await (earlier ? restore(manager, earlier) : withdraw(manager, made));
    throw error instanceof InputError ? new InputError(say('lines', { items: [error.data, outcome] })) : error;
  }
}

async function untilAnswering(manager: Manager, port: number) {
  for (const end = Date.now() + STARTING_MS; !(await answers(port)); await sleep(400)) {
    const hasEnded = manager.state() === 'stopped';
    if (!hasEnded && Date.now() < end) continue;
    const problem = hasEnded ? 'ended as soon as it started' : `did not answer within ${STARTING_MS / 1000} s`;
    const log = manager.lastLines().trim();
    throw new InputError(
      `The service ${problem}. ${log ? `Its log ends:\n${log}` : 'Run `pageparity serve` to see why.'}`,
    );
  }
}

async function restore(manager: Manager, text: string): Promise<string> {
  try {
    writeFileSync(manager.file, text);
    await manager.start();
    await untilAnswering(manager, portIn(text));
    return 'The earlier service is back in place.';
  } catch {
    return 'The earlier service did not start again either.';
  }
}

/** Goes on past a manager that fails, as that may be why we are here. */
async function withdraw(manager: Manager, firstFolderMade: string | undefined): Promise<string> {
  const steps = [() => manager.stop(), () => rmSync(manager.file, { force: true }), () => manager.forget()];
  for (let folder = dirname(manager.file); firstFolderMade && folder.startsWith(firstFolderMade); ) {
    const each = folder;
    steps.push(() => rmdirSync(each));
    folder = dirname(folder);
  }
  for (const step of steps)
    await Promise.resolve()
      .then(step)
      .catch(() => {});
  return existsSync(manager.file) ? `Delete ${manager.file}, which could not be removed.` : 'Nothing was installed.';
}

/** Returns whether there was one. */
export async function uninstall(manager: Manager): Promise<boolean> {
  if (!installedText(manager)) return false;
  await manager.stop();
  onDisk(manager.file, () => rmSync(manager.file));
  manager.forget();
  return true;
}

/** Undefined when it is not installed. */
export async function statusOf(manager: Manager) {
  const text = installedText(manager);
  if (!text) return undefined;
  const port = portIn(text);
  return { port, isRunning: manager.state() === 'running', isAnswering: await answers(port) };
}

function onDisk<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot use ${file} (${code}). Check that its folder is yours, and that the disk has room.`);
  }
}
