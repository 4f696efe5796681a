// A macOS LaunchAgent. See launchd.plist(5) and launchctl(1).
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../model/input-error.ts';
import type { Job } from './job.ts';
import { BOUNDED_LOG } from './log.ts';
import { ask, MARK, type Manager, order } from './manager.ts';

const LABEL = 'io.github.pageparity';
const NO_SUCH_SERVICE = 113;
/** launchd kills a job 20 seconds after it has asked it to end. */
const ENDING_MS = 25_000;

type Value = string | true | string[] | { [key: string]: Value };

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function plistLines(value: Value): string[] {
  const within = (tag: string, lines: string[]) => [`<${tag}>`, ...lines.map((line) => `  ${line}`), `</${tag}>`];
  if (value === true) return ['<true/>'];
  if (typeof value === 'string') return [`<string>${escaped(value)}</string>`];
  if (Array.isArray(value)) return within('array', value.flatMap(plistLines));
  return within(
    'dict',
    Object.entries(value).flatMap(([key, each]) => [`<key>${escaped(key)}</key>`, ...plistLines(each)]),
  );
}

const plistText = ({ node, cli, args, cwd, env }: Job, log: string) =>
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">',
    `<!-- ${MARK} -->`,
    '<plist version="1.0">',
    ...plistLines({
      Label: LABEL,
      ProgramArguments: [node, cli, ...args],
      WorkingDirectory: cwd,
      EnvironmentVariables: { ...env, [BOUNDED_LOG]: '1' },
      RunAtLoad: true,
      // Once pageparity is removed, it would otherwise fail into the log every ten seconds.
      KeepAlive: { PathState: { [cli]: true } },
      // Any other kind has its CPU and disk throttled, and someone waits for these runs.
      ProcessType: 'Interactive',
      StandardOutPath: log,
      StandardErrorPath: log,
    }),
    '</plist>\n',
  ].join('\n');

export function launchd(home: string): Manager {
  const domain = `gui/${process.getuid?.()}`;
  const target = `${domain}/${LABEL}`;
  const file = join(home, 'Library', 'LaunchAgents', `${LABEL}.plist`);
  const log = join(home, 'Library', 'Logs', 'pageparity.log');

  /** Undefined when it is not loaded. */
  function description(): string | undefined {
    const { status, stdout, problem } = ask('launchctl', ['print', target]);
    if (status === 0) return stdout;
    if (status === NO_SUCH_SERVICE) return undefined;
    throw new InputError(`${problem}\nRun this without sudo, as the user who is logged in at the Mac's screen.`);
  }

  /** `bootout` returns before the job is gone, and until then `bootstrap` fails. */
  async function stop() {
    if (description() === undefined) return;
    const { status, problem } = ask('launchctl', ['bootout', target]);
    for (const end = Date.now() + ENDING_MS; description() !== undefined; await sleep(200)) {
      if (Date.now() > end) throw new InputError(status === 0 ? `${target} does not end. Try again.` : problem);
    }
  }

  return {
    file,
    log,
    textOf: (job) => plistText(job, log),
    state() {
      const text = description();
      if (text && /^\s*pid = \d/m.test(text)) return 'running';
      return text === undefined || /^\s*last (?:exit code = \d|terminating signal)/m.test(text)
        ? 'stopped'
        : 'starting';
    },
    async start() {
      await stop();
      mkdirSync(dirname(log), { recursive: true });
      rmSync(log, { force: true });
      // A job that was once disabled stays so, whatever its file says.
      order('launchctl', ['enable', target]);
      order('launchctl', ['bootstrap', domain, file]);
    },
    stop,
    forget: () => rmSync(log, { force: true }),
    lastLines: () => (existsSync(log) ? readFileSync(log, 'utf8').split('\n').slice(-11).join('\n') : ''),
  };
}
