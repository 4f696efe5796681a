// What the service runs, whichever system starts it.
import { realpathSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { InputError } from '../../model/input-error.ts';
import { dataFolder } from '../home.ts';

/** A service file is plain text, so nothing that may be a secret is on this list. */
const PASSED_ON = [
  'LANG',
  'LC_ALL',
  'LC_MESSAGES',
  'CHROME_PATH',
  'PLAYWRIGHT_BROWSERS_PATH',
  'XDG_CACHE_HOME',
  'NODE_EXTRA_CA_CERTS',
];
/** Folders that last as long as one shell or one npm command. */
const PASSING_FOLDER = /\/(?:node_modules|fnm_multishells|xfs-\w+|yarn--[\d.-]+)(?:\/|$)/;

export interface Job {
  node: string;
  cli: string;
  args: string[];
  port: number;
  cwd: string;
  env: Record<string, string>;
}

export function jobFor(port: number, flags: string[], env: NodeJS.ProcessEnv): Job {
  const folders = (env.PATH ?? '').split(delimiter).filter((each) => isAbsolute(each) && !PASSING_FOLDER.test(each));
  const job = {
    // Homebrew's link outlives an upgrade, and the versioned file behind it does not.
    node: folders.map((folder) => join(folder, 'node')).find(isThisNode) ?? process.execPath,
    cli: realpathSync(process.argv[1] ?? ''),
    args: ['serve', '--port', String(port), ...flags],
    port,
    cwd: process.cwd(),
    env: {
      ...(folders.length && { PATH: [...new Set(folders)].join(delimiter) }),
      PAGEPARITY_DATA: dataFolder(env),
      ...Object.fromEntries(PASSED_ON.flatMap((name) => (env[name] ? [[name, env[name]]] : []))),
    },
  };
  const unfit = [job.node, job.cli, job.cwd, ...job.args, ...Object.values(job.env)].find((each) =>
    /\p{Cc}/u.test(each),
  );
  if (!unfit) return job;
  throw new InputError(
    `${JSON.stringify(unfit)} holds a line break or another control character, which a service file cannot. Rename it.`,
  );
}

function isThisNode(path: string): boolean {
  try {
    return realpathSync(path) === realpathSync(process.execPath);
  } catch {
    return false;
  }
}

/** Whether it lies in the cache of npx, pnpm dlx or bunx. */
export const willVanish = ({ cli }: Job) => /\/(?:_npx|dlx(?:-\d+)?|bunx-[^/]+)\//.test(cli);
