// Temporary folders.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const folders = [];

/** A temporary folder that holds `files` ({ path: content }); removed when the test file ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'pageparity-test-'));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function removeScratch() {
  for (const folder of folders.splice(0)) {
    if (process.env.KEEP_SCRATCH) console.log(folder);
    else rmSync(folder, { recursive: true, force: true });
  }
}
