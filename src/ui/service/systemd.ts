// A systemd user unit. See systemd.service(5) and systemd.syntax(7).
import { join } from 'node:path';
import { InputError } from '../../model/input-error.ts';
import type { Job } from './job.ts';
import { ask, MARK, type Manager, order } from './manager.ts';

const UNIT = 'pageparity.service';

const literal = (text: string) => text.replaceAll('%', '%%');
const quoted = (text: string) => `"${literal(text).replace(/["\\]/g, '\\$&')}"`;

function unitText({ node, cli, args, cwd, env }: Job): string {
  // systemd refuses these characters in the program's path, though not in an argument.
  const program = /["'\\$]/.test(node) ? ['/bin/sh', '-c', 'exec "$0" "$@"', node] : [node];
  const command = [...program, cli, ...args].map((word) => quoted(word).replaceAll('$', '$$$$'));
  return [
    `# ${MARK}`,
    '[Unit]',
    "Description=pageparity's local page",
    'StartLimitIntervalSec=300',
    'StartLimitBurst=10',
    '',
    '[Service]',
    `ExecStart=${command.join(' ')}`,
    // This one takes no quotes, and would lose a last space or backslash.
    `WorkingDirectory=${literal(cwd).replace(/[\s\\]$/, '$&/')}`,
    ...Object.entries(env).map(([name, value]) => `Environment=${quoted(`${name}=${value}`)}`),
    'SyslogIdentifier=pageparity',
    'Restart=on-failure',
    'RestartSec=5',
    // The server gets the signal alone, and so can end its run with a report.
    'KillMode=mixed',
    'TimeoutStopSec=20',
    '',
    '[Install]',
    'WantedBy=default.target',
    '',
  ].join('\n');
}

export function systemd(home: string, env: NodeJS.ProcessEnv): Manager {
  const config = env.XDG_CONFIG_HOME?.startsWith('/') ? env.XDG_CONFIG_HOME : join(home, '.config');
  const systemctl = (...args: string[]) => order('systemctl', ['--user', ...args]);
  // It fails for a unit that is not loaded, which is as good.
  const resetFailed = () => ask('systemctl', ['--user', 'reset-failed', UNIT]);
  return {
    file: join(config, 'systemd', 'user', UNIT),
    log: `journalctl --user-unit ${UNIT}`,
    textOf: unitText,
    state() {
      const { status, stdout, problem } = ask('systemctl', ['--user', 'show', '--property=SubState', UNIT]);
      if (status === 0) return /^SubState=running$/m.test(stdout) ? 'running' : 'stopped';
      throw new InputError(
        `${problem}\nThe service needs systemd and a login session of your own, not sudo, su or a container. Without them, run \`pageparity serve\`.`,
      );
    },
    async start() {
      systemctl('daemon-reload');
      systemctl('enable', UNIT);
      resetFailed();
      systemctl('restart', UNIT);
    },
    async stop() {
      systemctl('disable', UNIT);
      const { status, problem } = ask('systemctl', ['--user', 'stop', UNIT]);
      if (status !== 0 && this.state() === 'running') throw new InputError(problem);
    },
    forget() {
      systemctl('daemon-reload');
      resetFailed();
    },
    lastLines: () =>
      ask('journalctl', ['--user-unit', UNIT, '--since=-1min', '--lines=10', '--output=cat', '--quiet']).stdout,
  };
}
