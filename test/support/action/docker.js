// A stand-in for the `docker` command. It refuses what Docker would, and `run` really runs the command, which
// sees only the variables passed and, by the paths it is given, only what is mounted.
import { spawn } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { parseArgs } from 'node:util';

const [home, command, ...args] = process.argv.slice(2);
const machine = JSON.parse(readFileSync(join(home, 'machine.json'), 'utf8'));
const pulled = join(home, 'pulled');
const record = (call) => appendFileSync(join(home, 'calls.jsonl'), `${JSON.stringify({ command, args, ...call })}\n`);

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

/** What is read-only is copied, so that nothing written there reaches the host. */
function applyMounts(root, mounts) {
  rmSync(root, { recursive: true, force: true });
  if (new Set(mounts.map(({ target }) => target)).size < mounts.length) fail('Duplicate mount point');
  for (const { source, target, readonly } of mounts.toSorted((a, b) => a.target.length - b.target.length)) {
    const place = join(root, target);
    rmSync(place, { recursive: true, force: true });
    mkdirSync(dirname(place), { recursive: true });
    if (readonly) cpSync(source, place, { recursive: true });
    else symlinkSync(source, place);
  }
}

function run() {
  const { tokens } = parseArgs({ args, options: RUN_OPTIONS, strict: false, tokens: true });
  const imageAt = tokens.find(({ kind }) => kind === 'positional').index;
  const { values } = parseArgs({ args: args.slice(0, imageAt), options: RUN_OPTIONS });
  const [image, program, ...programArgs] = args.slice(imageAt);
  if (image !== machine.image) fail(`manifest for ${image} not found`);
  if (program !== 'node') fail(`exec: "${program}": executable file not found in $PATH`, 127);
  if (values.network !== 'host') fail("this stand-in's servers are on the host's loopback");

  const root = join(home, 'root');
  const mounts = values.mount.map(parseMount);
  applyMounts(root, mounts);
  const passed = Object.fromEntries(
    values.env.map((entry) => (entry.includes('=') ? entry.split(/=(.*)/s) : [entry, process.env[entry]])),
  );
  record({ ...values, mounts, passed });

  const inside = (argument) => argument.replace(/^(--[\w-]+=)?(?=\/)/, (flag) => flag + root);
  const child = spawn(process.execPath, programArgs.map(inside), {
    cwd: join(root, values.workdir),
    env: { ...machine.imageEnv, ...passed },
    stdio: 'inherit',
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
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
