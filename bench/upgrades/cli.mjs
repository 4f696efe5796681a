// Runs the product in one folder, where the accepted file stays from run to run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export function productIn(folder, { cli, browserPath }) {
  mkdirSync(folder, { recursive: true });
  rmSync(join(folder, 'pageparity-accepted.yml'), { force: true });

  async function run(args) {
    const child = spawn(process.execPath, [cli, ...args], { cwd: folder });
    let log = '';
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (log += text));
    const [exitCode] = await once(child, 'close');
    return { exitCode, log };
  }

  return {
    /** Compares [production URL, test URL] pairs into the folder `out`, and resolves to { report, exitCode }. */
    async compare(pairs, out) {
      const file = join(folder, out, 'report.json');
      rmSync(file, { force: true });
      writeFileSync(join(folder, `${out}.urls.txt`), pairs.map((pair) => `${pair.join(' ')}\n`).join(''));
      const { exitCode, log } = await run(['--urls', `${out}.urls.txt`, '--out', out, '--browser-path', browserPath]);
      writeFileSync(join(folder, `${out}.log.txt`), log);
      if (!existsSync(file)) throw new Error(`pageparity wrote no report. It printed:\n${log}`);
      const report = JSON.parse(readFileSync(file, 'utf8'));
      if (report.pages.map(({ test }) => test).join() !== pairs.map(([, test]) => test).join()) {
        throw new Error(`The report's ${report.pages.length} pages are not the ${pairs.length} that were listed.`);
      }
      const failed = report.pages.find(({ status }) => status === 'error');
      if (failed) throw new Error(`${failed.test} could not be compared: ${failed.error.message}`);
      return { report, exitCode };
    },

    async acceptAll(report, out) {
      const hasAll = /^\s*--all\b/m.test((await run(['accept', '--help'])).log);
      const which = hasAll ? ['--all'] : report.findings.map(({ id }) => id);
      const { exitCode, log } = await run(['accept', ...which, '--out', out]);
      if (exitCode) throw new Error(`pageparity accept failed:\n${log}`);
    },
  };
}
