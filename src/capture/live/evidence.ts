// What a failed journey leaves to look at.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { maskSecrets } from '../access/mask.ts';
import { cleanTrace } from '../trace/clean.ts';
import type { Visit } from './visit.ts';

const SHOTS = 3;

export class Evidence {
  private readonly tracing;

  constructor(private readonly visit: Visit) {
    this.tracing = visit.tab.page.context().tracing;
  }

  /** Without the film strip, whose pictures could not be masked. The viewer draws each step from its DOM. */
  async record(title: string) {
    await this.visit.tab.bounded(this.tracing.start({ title, snapshots: true, screenshots: false }));
  }

  async nextStep(words: string) {
    await this.visit.tab.bounded(this.tracing.groupEnd().then(() => this.tracing.group(words)));
  }

  /** `failure` is shown at the last step. */
  async trace(failure: string): Promise<Uint8Array> {
    // Only its owner can read the folder, and the trace still has its secrets there.
    const folder = await mkdtemp(join(tmpdir(), 'pageparity-trace-'));
    try {
      const path = join(folder, 'trace.zip');
      await this.visit.tab.bounded(this.tracing.stop({ path }));
      return cleanTrace(await readFile(path), this.visit.secrets, failure);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** Edits the page, so it comes last. Nothing if the page keeps writing a secret back, or spreads one over elements. */
  async screenshot(): Promise<Uint8Array | undefined> {
    const { tab, secrets } = this.visit;
    if (tab.cdp) await tab.bounded(tab.cdp.send('Emulation.setScriptExecutionDisabled', { value: true }));
    await maskSecrets(tab, secrets);
    for (let shots = 0; shots < SHOTS; shots++) {
      const png = await tab.bounded(tab.page.screenshot({ scale: 'css', caret: 'initial', timeout: 0 }));
      if (await maskSecrets(tab, secrets)) continue;
      const text = await this.visit.ask('text');
      return secrets.mask(text) === text ? png : undefined;
    }
    return undefined;
  }
}
