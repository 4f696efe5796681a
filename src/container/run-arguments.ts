import { join, sep } from 'node:path';
import { IMAGE } from './image.ts';

const INSTALLED = '/opt/pageparity';

/** The engine, as the container sees it. */
export const ENGINE = `${INSTALLED}/dist/cli.js`;

export interface Container {
  /** The folder that holds our package.json and dist/. */
  installation: string;
  user: string;
  cwd: string;
  /** The one folder that it may write. */
  out: string;
}

interface ContainerRun extends Container {
  /** Files and folders that the engine reads. Each has the same path inside as outside. */
  reads: string[];
  /** Names of environment variables. Their values stay off the command line. */
  variables: string[];
}

/** The arguments of the `docker` command that runs Node with `args`. */
export function runArguments(
  { installation, user, cwd, reads, out, variables }: ContainerRun,
  args: string[],
): string[] {
  return [
    ...['run', '--rm', '--init'],
    // Reaches servers on the runner's localhost, and inherits its /etc/hosts.
    ...['--network', 'host'],
    // Chromium outgrows the default 64 MB.
    ...['--shm-size', '2g'],
    ...['--user', user],
    ...['dist', 'package.json'].flatMap((name) => bind(join(installation, name), `${INSTALLED}/${name}`, 'readonly')),
    ...outermost([cwd, ...reads])
      .filter((path) => !isWithin(out, path))
      .flatMap((path) => bind(path, path, 'readonly')),
    ...bind(out, out),
    ...['--workdir', cwd],
    // The runner's user has no home in the image.
    ...['-e', 'HOME=/tmp'],
    ...variables.flatMap((name) => ['-e', name]),
    ...[IMAGE, 'node', ...args],
  ];
}

const isWithin = (folder: string, path: string) => path === folder || path.startsWith(folder + sep);

const outermost = (paths: string[]) =>
  [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isWithin(other, path)));

/** `--mount` is read as CSV. Unlike `-v`, it takes a path with a colon. */
function bind(source: string, target: string, ...flags: string[]): string[] {
  const quoted = (field: string) => (/[",\n]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field);
  return ['--mount', ['type=bind', `source=${source}`, `target=${target}`, ...flags].map(quoted).join(',')];
}
