// A stand-in for the `docker` command. It refuses what Docker would, and `run` really runs the command, in
// bubblewrap: as the user asked for, with only the variables passed, and only the mounts beside this machine's programs.
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';

const [home, command, ...args] = process.argv.slice(2);
const machine = JSON.parse(readFileSync(join(home, 'machine.json'), 'utf8'));
const pulled = join(home, 'pulled');
/** The run that only tries the container out is told apart from the engine's. */
const noted = { command: args.includes('--eval') ? 'probe' : command, args };
const record = (call) => appendFileSync(join(home, 'calls.jsonl'), `${JSON.stringify({ ...noted, ...call })}\n`);

function fail(message, code = 125) {
  record();
  console.error(`docker: ${message}`);
  process.exit(code);
}

const RUN_OPTIONS = {
  rm: { type: 'boolean' },
  init: { type: 'boolean' },
  network: { type: 'string' },
  'shm-size': { type: 'string' },
  user: { type: 'string' },
  workdir: { type: 'string' },
  mount: { type: 'string', multiple: true },
  env: { type: 'string', short: 'e', multiple: true },
};

function parseMount(text) {
  const fields = text.match(/"(?:[^"]|"")*"|[^,]+/g).map((field) => field.replace(/^"|"$/g, '').replaceAll('""', '"'));
  const { type, source, target, readonly, ...unknown } = Object.fromEntries(
    fields.map((field) => field.split(/=(.*)/s)),
  );
  if (type !== 'bind' || Object.keys(unknown).length || !isAbsolute(target)) fail(`invalid --mount ${text}`);
  if (!existsSync(source)) fail(`bind source path does not exist: ${source}`);
  return { source, target, readonly: fields.includes('readonly') };
}

/** This machine's Node, browser and fonts stand for the image's. */
function imageFolders() {
  const { CHROME_PATH, PLAYWRIGHT_BROWSERS_PATH, XDG_CACHE_HOME } = machine.imageEnv;
  const system = ['/usr', '/bin', '/sbin', '/lib', '/lib64', '/etc', '/sys', '/opt/google', '/var/cache/fontconfig'];
  const browsers = [CHROME_PATH && dirname(realpathSync(CHROME_PATH)), PLAYWRIGHT_BROWSERS_PATH];
  return [...system, dirname(process.execPath), join(XDG_CACHE_HOME, 'ms-playwright'), ...browsers.filter(Boolean)];
}

function sandbox({ user, workdir }, mounts) {
  if (new Set(mounts.map(({ target }) => target)).size < mounts.length) fail('Duplicate mount point');
  const [uid, gid] = user.split(':');
  return [
    ...['--die-with-parent', '--unshare-user', '--uid', uid, '--gid', gid, '--cap-drop', 'ALL'],
    // The "host" of a rootless engine is a network of its own.
    ...(machine.rootless ? ['--unshare-net'] : []),
    ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
    ...imageFolders().flatMap((folder) => ['--ro-bind-try', folder, folder]),
    ...mounts
      .toSorted((a, b) => a.target.length - b.target.length)
      .flatMap(({ source, target, readonly }) => [
        readonly || machine.writes === false ? '--ro-bind' : '--bind',
        source,
        target,
      ]),
    ...['--remount-ro', '/', '--chdir', workdir],
  ];
}

function run() {
  const { tokens } = parseArgs({ args, options: RUN_OPTIONS, strict: false, tokens: true });
  const imageAt = tokens.find(({ kind }) => kind === 'positional').index;
  const { values } = parseArgs({ args: args.slice(0, imageAt), options: RUN_OPTIONS });
  const [image, program, ...programArgs] = args.slice(imageAt);
  if (image !== machine.image) fail(`manifest for ${image} not found`);
  if (program !== 'node') fail(`exec: "${program}": executable file not found in $PATH`, 127);
  if (values.network !== 'host') fail("this stand-in's servers are on the host's loopback");
  if (machine.remapped) fail("cannot share the host's network namespace when user namespaces are enabled");

  const mounts = values.mount.map(parseMount);
  const passed = Object.fromEntries(
    values.env.map((entry) => (entry.includes('=') ? entry.split(/=(.*)/s) : [entry, process.env[entry]])),
  );
  record({ ...values, mounts, passed });

  const child = spawn('bwrap', ['--info-fd', '3', ...sandbox(values, mounts), process.execPath, ...programArgs], {
    env: { ...machine.imageEnv, ...passed },
    stdio: ['inherit', 'inherit', 'inherit', 'pipe'],
  });
  child.on('error', () => fail('this stand-in needs bubblewrap'));
  // Docker hands signals on, and bubblewrap does not.
  const started = json(child.stdio[3]).catch(() => undefined);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, async () => process.kill((await started)['child-pid'], signal));
  child.on('exit', (code) => process.exit(code ?? 137));
}

if (machine.daemon === false) fail('Cannot connect to the Docker daemon. Is the docker daemon running?', 1);
else if (command === 'run') run();
else {
  if (command === 'info') console.log(JSON.stringify(['name=seccomp', ...(machine.rootless ? ['name=rootless'] : [])]));
  else if (command === 'image' && args[0] === 'inspect') existsSync(pulled) || fail('No such image', 1);
  else if (command !== 'pull') fail(`unknown command: ${command}`, 1);
  else if (machine.registry === false || args.at(-1) !== machine.image) fail('toomanyrequests: retry later', 1);
  else writeFileSync(pulled, '');
  record();
}
