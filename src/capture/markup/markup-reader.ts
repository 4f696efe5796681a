// Answers what is asked of an open page's markup, without its secrets and without what `ignore-text` matches.
import type { Secrets } from '../../config/access/secrets.ts';
import type { Accessibility, Json, PageMarkup, Robots } from '../../model/markup.ts';
import { maskedUrl } from '../access/mask-data.ts';
import type { Frames } from '../frames.ts';
import { cutsFor } from '../ignored-text.ts';
import { download } from '../pdf/download.ts';
import { hashOf } from '../resources.ts';
import type { Tab } from '../tab.ts';
import { readAccessibility } from './accessibility.ts';

/** Data that is nested deeper is compared as text. */
const MAX_DEPTH = 60;
/** Our own words, in which a short secret may occur by chance. */
const OURS = new Set(['role', 'type', 'rel', 'digest']);

function mapStrings<T>(value: T, change: (text: string) => string, depth = 0): T {
  if (typeof value === 'string') return change(value) as T;
  if (typeof value !== 'object' || !value) return value;
  if (depth > MAX_DEPTH) return change(JSON.stringify(value)) as T;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, depth + 1)) as T;
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    OURS.has(key) && depth <= 3 && /^[\w.-]*$/.test(item) ? item : mapStrings(item, change, depth + 1),
  ]);
  return Object.fromEntries(entries);
}

function parsed(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Playwright joins repeated headers, which would give one crawler's name to the directives of the next. */
export async function robotsOf(tab: Tab, meta: string[] | undefined, secrets: Secrets): Promise<Robots | undefined> {
  const { answer } = tab;
  const joined = answer && tab.resources.headOf(answer)?.headers['x-robots-tag'];
  const apart = joined?.includes(':')
    ? await tab.bounded(answer?.headerValues('x-robots-tag') as Promise<string[]>)
    : [];
  const header = apart.length ? apart : (joined?.split('\n') ?? []);
  return meta && (header.length || meta.length)
    ? mapStrings({ header, meta }, (text) => secrets.mask(text))
    : undefined;
}

export class MarkupReader {
  constructor(
    private readonly tab: Tab,
    private readonly frames: Frames,
    private readonly secrets: Secrets,
    private readonly ignoreText: string[],
  ) {}

  async markup(): Promise<PageMarkup> {
    const { tab, frames } = this;
    const read = await Promise.all([
      tab.call('readMarkup'),
      ...frames.own.slice(1).map(({ frame }) => tab.tryIn(frame, 'readMarkup')),
    ]);
    const blocks = read[0].jsonLd.filter((text) => text.trim()).map((text) => ({ text, data: parsed(text) }));
    const fields = frames.own.flatMap((placement, i) =>
      (read[i]?.fields ?? []).map(({ key, form, ...field }) => ({
        ...field,
        key: frames.keyIn(placement, key),
        form: form && frames.keyIn(placement, form),
      })),
    );
    return this.cleaned({
      head: read[0].head,
      jsonLd: blocks.flatMap(({ data }) => (data === undefined ? [] : [data])),
      invalidJsonLd: blocks.flatMap(({ text, data }) => (data === undefined ? text : [])),
      fields,
      digest: read.every((each) => each?.digest) ? read.map((each) => each?.digest).join('-') : undefined,
    });
  }

  async accessibility(): Promise<Accessibility | undefined> {
    return this.cleaned(await readAccessibility(this.tab, this.frames));
  }

  async fileDigest(url: string): Promise<string | undefined> {
    const { tab } = this;
    if (!URL.canParse(url) || tab.gate.blocks(new URL(url))) return undefined;
    const file = await download(tab, tab.page.mainFrame(), url.replace(/#.*/, ''));
    // A site may answer every unknown address with one page.
    return typeof file === 'string' || /^\s*<(!doctype )?html/i.test(file.toString('latin1', 0, 100))
      ? undefined
      : hashOf(file);
  }

  private cleaned<T>(data: T): T {
    const texts: string[] = [];
    mapStrings(data, (text) => {
      texts.push(maskedUrl(text, this.secrets).replace(/\s+/g, ' ').trim());
      return text;
    });
    for (const pattern of this.ignoreText) {
      const cuts = cutsFor(
        pattern,
        texts.map((text) => [text]),
      );
      for (const [line, from, to] of cuts.reverse())
        texts[line] = `${texts[line]?.slice(0, from)}${texts[line]?.slice(to)}`;
    }
    let next = 0;
    return mapStrings(data, () => (texts[next++] as string).trim());
  }
}
