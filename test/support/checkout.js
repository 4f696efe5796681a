// Copies of this project, as a user would get it.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratch, start } from './cli.js';

/** The working tree's files and the built dist/, with no node_modules. The default name is awkward on purpose. */
export function freshCopy(name = 'my コピー') {
  const copy = join(scratch(), name);
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT });
  const files = String(listed)
    .split('\0')
    .filter((file) => file && !file.startsWith('dist/') && existsSync(join(ROOT, file)));
  for (const file of [...files, 'dist']) cpSync(join(ROOT, file), join(copy, file), { recursive: true });
  return copy;
}

/** Makes `folder` a repository with everything in it committed. */
export function commitAll(folder) {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((s) => ['-c', s]);
  for (const args of [
    ['init', '--quiet'],
    ['add', '--all'],
    ['commit', '--quiet', '--message', 'Copy'],
  ]) {
    execFileSync('git', [...settings, ...args], { cwd: folder });
  }
}

/** Offline and with an empty cache, so it fails if it needs any package. */
export const npm = (args, cwd) =>
  start('npm', args, { cwd, env: { npm_config_offline: 'true', npm_config_cache: scratch(), NO_COLOR: '1' } }).ended;
