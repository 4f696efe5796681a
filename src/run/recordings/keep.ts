// Notes down all that the browser answers while a page is compared.
import { createHash, randomBytes } from 'node:crypto';
import { maskedUrl } from '../../capture/access/mask-data.ts';
import type { Secrets } from '../../config/access/secrets.ts';
import { replaceTokens } from '../../config/access/url-secrets.ts';
import { type Message, mapWords } from '../../messages/message.ts';
import type { Inspector, LoadPair, OpenPage } from '../../model/open-page.ts';
import type { Recording } from '../../model/recording.ts';
import { both } from '../../model/sides.ts';
import { checksLooks, type PageSetup } from '../page/context.ts';
import { errorOf, failureMessage } from '../page/failure.ts';
import type { OutputFolder } from '../results/output.ts';
import {
  ABOUT_NODES,
  ABOUT_ONE,
  type Ask,
  editionAfter,
  FORMAT,
  questionOf,
  type StoredLoad,
  type StoredPage,
  type StoredRecording,
} from './format.ts';

const digestOf = (...parts: (string | Uint8Array)[]) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);

export class KeptPage {
  private readonly loads: StoredPage['loads'] = [];
  private readonly pictures = new Map<string, Uint8Array>();

  constructor(
    private readonly setup: PageSetup,
    private readonly secrets: Secrets,
  ) {}

  keeping(load: LoadPair): LoadPair {
    return async (round, media) => {
      const pair = await load(round, media).catch((error) => {
        const { side, status } = errorOf(error);
        this.loads.push({ error: { side, status, message: this.masked(failureMessage(error)) } });
        throw error;
      });
      const stored = both((side) => this.storedLoad(pair[side]));
      this.loads.push(stored);
      const kept = both((side) => this.keepingPage(pair[side], stored[side]));
      // With these, a page that was told to be the same without its pictures can be checked against them.
      if (round === 0)
        for (const page of Object.values(kept)) await page.record(checksLooks(this.setup)).catch(() => {});
      return kept;
    };
  }

  writeTo(output: OutputFolder) {
    const listed = both((side) => maskedUrl(this.setup.listed[side], this.secrets));
    const page: StoredPage = { format: FORMAT, setup: { ...this.setup, listed }, loads: this.loads };
    // A token in a link is no secret that we were told of. Its stand-in is equal just where the token was.
    const salt = randomBytes(16);
    const json = JSON.stringify(page, (_, value) =>
      typeof value === 'string'
        ? replaceTokens(value, (token) => (token.includes('*') ? token : digestOf(salt, token)))
        : value,
    );
    for (const [name, png] of this.pictures) output.writeRecording(name, 'png', png);
    output.writeRecording(`${this.setup.index + 1}`, 'json', Buffer.from(json));
  }

  private readonly masked = (message: Message) => mapWords(message, (words) => this.secrets.mask(words));

  private storedLoad({ summary }: OpenPage): StoredLoad {
    const { secrets } = this;
    return {
      summary: {
        ...summary,
        url: maskedUrl(summary.url, secrets),
        notes: summary.notes.map((note) => ({ ...note, message: this.masked(note.message) })),
        missedSteps: summary.missedSteps.map(this.masked),
      },
      answers: {},
    };
  }

  private storedRecording({ screenshot, ...rest }: Recording): StoredRecording {
    const strips = screenshot?.strips.map(({ png, ...place }) => {
      const name = `${this.setup.index + 1}-${digestOf(png)}`;
      this.pictures.set(name, png);
      return { ...place, file: `${name}.png` };
    });
    return { ...rest, screenshot: screenshot && strips && { ...screenshot, strips } };
  }

  private keepingPage(page: OpenPage, { answers }: StoredLoad): OpenPage {
    let edition = '';
    const keep = (answer: unknown, method: string, ...args: unknown[]) => {
      answers[questionOf(edition, method, ...args)] = answer ?? null;
    };
    const aboutNodes = ABOUT_NODES.map((method) => [
      method,
      async (keys: number[]) => {
        const found = await page.inspector[method](keys);
        for (const [i, key] of keys.entries()) keep(found[i], method, key);
        return found;
      },
    ]);
    const aboutOne = ABOUT_ONE.map((method) => [
      method,
      async (...args: unknown[]) => {
        const answer = await (page.inspector[method] as Ask)(...args);
        keep(answer, method, ...args);
        return answer;
      },
    ]);
    return {
      summary: page.summary,
      inspector: Object.fromEntries([...aboutNodes, ...aboutOne]) as Inspector,
      record: async (withPicture) => {
        const recording = await page.record(withPicture);
        keep(this.storedRecording(recording), 'record', withPicture);
        return recording;
      },
      edit: async (edits) => {
        await page.edit(edits);
        if (edits.length) edition = editionAfter(edition, edits);
      },
      unfold: async (step) => {
        const opened = await page.unfold(step);
        keep(opened, 'unfold', ...(step.round ? [step.round] : []));
        if (opened) edition = editionAfter(edition, 'unfold');
        return opened;
      },
      show: async (view) => {
        await page.show(view);
        edition = editionAfter(edition, view);
      },
      suppose: async (condition) => {
        const isDone = await page.suppose(condition);
        edition = editionAfter(edition, condition);
        keep(isDone, 'suppose');
        return isDone;
      },
      close: () => page.close(),
    };
  }
}
