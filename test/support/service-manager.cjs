// Stands in for launchctl, systemctl and journalctl, as their manuals describe them: node service-manager.cjs NAME ARGS…
// Service files are read by plistlib and by systemd itself, and what they describe is really started.
const { execFileSync, spawn, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { basename, dirname, join } = require('node:path');

const { HOME, STAND_IN_STATE: folder, STAND_IN_FAULT: fault } = process.env;
const [name, ...args] = process.argv.slice(2);
const stateFile = join(folder, 'state.json');
const journal = join(folder, 'journal');
const state = fs.existsSync(stateFile) ? JSON.parse(fs.readFileSync(stateFile, 'utf8')) : {};
process.on('exit', () => fs.writeFileSync(stateFile, JSON.stringify(state)));

function fail(code, message) {
  console.error(message);
  process.exit(code);
}

function isAlive() {
  if (!state.pid) return false;
  // A container's first process may leave the dead unreaped.
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(state.pid)], { encoding: 'utf8' });
  if (!/^\s*[^Z\s]/.test(stdout)) state.pid = undefined;
  return !!state.pid;
}

function launch({ argv: [program, ...rest], cwd, env }, log) {
  const fd = fs.openSync(log, 'a');
  const child = spawn(program, rest, { cwd, env: { HOME, ...env }, detached: true, stdio: ['ignore', fd, fd] });
  child.unref();
  state.pid = child.pid;
}

const terminate = () => isAlive() && process.kill(state.pid, 'SIGTERM');

function readUnit(file) {
  // At this level it also prints the unit as it has understood it.
  const env = { PATH: process.env.PATH, HOME, XDG_RUNTIME_DIR: folder, SYSTEMD_LOG_LEVEL: 'debug' };
  const verified = spawnSync('systemd-analyze', ['--user', 'verify', '--man=no', file], { encoding: 'utf8', env });
  const { status, stdout: dump, stderr } = verified;
  // A line that it does not understand is only a warning.
  if (status !== 0 || /pageparity\.service:\d+:/.test(stderr)) fail(1, `systemd-analyze verify: ${stderr}`);
  const all = (key) => [...dump.matchAll(new RegExp(`^\\s*${key}: (.*)$`, 'gm'))].map((match) => match[1]);
  const words = execFileSync('sh', ['-c', `printf '%s\\n' ${all('Command Line')[0]}`], { encoding: 'utf8' });
  // Variables are put in only as the command starts.
  const expanded = (word) => word.replace(/\$\$|\$\{\w+\}|^\$\w+$/g, (match) => (match === '$$' ? '$' : ''));
  return {
    argv: words.split('\n').slice(0, -1).map(expanded),
    cwd: all('WorkingDirectory')[0],
    env: Object.fromEntries(all('Environment').map((pair) => /^(\w+)=(.*)$/.exec(pair).slice(1))),
  };
}

function systemctl([scope, verb, ...rest]) {
  if (scope !== '--user') fail(1, 'Access denied');
  if (fault === 'no-session') fail(1, 'Failed to connect to bus: No medium found');
  const unit = rest.at(-1);
  const file = join(HOME, '.config/systemd/user/pageparity.service');
  const link = join(dirname(file), 'default.target.wants', basename(file));
  const stop = () => {
    terminate();
    while (isAlive());
  };
  if (verb === 'daemon-reload') state.job = fs.existsSync(file) ? readUnit(file) : undefined;
  else if (unit !== basename(file)) fail(5, `Unit ${unit} not found.`);
  else if (verb === 'show') console.log(`SubState=${isAlive() ? 'running' : 'dead'}`);
  else if (verb === 'reset-failed') isAlive() || fail(1, `Unit ${unit} not loaded.`);
  else if (verb === 'enable' || verb === 'disable') {
    if (!fs.existsSync(file)) fail(1, `Unit file ${unit} does not exist.`);
    fs.rmSync(dirname(link), { recursive: true, force: true });
    if (verb === 'disable' || !/^\[Install\]\nWantedBy=default.target$/m.test(fs.readFileSync(file, 'utf8'))) return;
    fs.mkdirSync(dirname(link));
    fs.symlinkSync(file, link);
  } else if (!state.job) fail(5, `Unit ${unit} not loaded.`);
  else if (verb === 'stop') stop();
  else if (verb === 'restart') {
    stop();
    launch(state.job, journal);
  } else fail(1, `Unknown command verb ${verb}.`);
}

function launchctl([verb, target, file]) {
  const domain = `gui/${process.getuid()}`;
  if (fault === 'no-session' || !target.startsWith(domain)) fail(112, 'Could not find domain for user gui');
  // A job that was booted out stays loaded until its process has ended.
  if (state.ending && !isAlive()) Object.assign(state, { ending: false, plist: undefined });
  const isLoaded = target === `${domain}/${state.plist?.Label}`;
  if (verb === 'print') {
    if (!isLoaded) fail(113, 'Could not find service in domain for user gui');
    const lines = isAlive() ? ['state = running', `pid = ${state.pid}`] : ['state = not running', 'last exit code = 2'];
    console.log(`${target} = {\n\t${lines.join('\n\t')}\n}`);
  } else if (verb === 'bootout') {
    if (!isLoaded) fail(3, 'Boot-out failed: 3: No such process');
    terminate();
    state.ending = true;
  } else if (verb === 'bootstrap') {
    if (state.plist || fs.statSync(file).mode & 0o022) fail(5, 'Bootstrap failed: 5: Input/output error');
    const toJson = 'import json, plistlib, sys; print(json.dumps(plistlib.loads(sys.stdin.buffer.read())))';
    const plist = JSON.parse(execFileSync('python3', ['-c', toJson], { input: fs.readFileSync(file) }));
    const job = { argv: plist.ProgramArguments, cwd: plist.WorkingDirectory, env: plist.EnvironmentVariables };
    Object.assign(state, { plist, job });
    if (plist.RunAtLoad) launch(job, plist.StandardErrorPath);
  } else if (verb !== 'enable') fail(1, `Unrecognized subcommand: ${verb}`);
}

const journalctl = () => process.stdout.write(fs.existsSync(journal) ? fs.readFileSync(journal) : '');

({ systemctl, launchctl, journalctl })[name](args);
