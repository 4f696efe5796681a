import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Bookmarks and bookmarklets hold this port, so it stays the same in every release. */
export const DEFAULT_PORT = 17272;

/** Where the local page keeps its runs and lists. */
export function dataFolder(env: NodeJS.ProcessEnv, platform: NodeJS.Platform = process.platform): string {
  if (env.PAGEPARITY_DATA) return resolve(env.PAGEPARITY_DATA);
  const home = env.HOME || homedir();
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'pageparity');
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'pageparity');
  // The XDG specification has a relative path ignored.
  const shared = env.XDG_DATA_HOME?.startsWith('/') ? env.XDG_DATA_HOME : join(home, '.local', 'share');
  return join(shared, 'pageparity');
}
