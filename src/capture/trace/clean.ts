// Makes a Playwright trace fit to share. What is not known to be needed is left out, and the rest is masked.
import { unzipSync, zipSync } from 'fflate';
import type { Secrets } from '../../config/access/secrets.ts';
import { cleanEvents, type TraceEvent } from './events.ts';
import { cleanExchange, type Exchange, learnSecrets } from './network.ts';

const linesOf = <T>(file?: Buffer): T[] =>
  String(file ?? '')
    .split('\n')
    .flatMap((line) => (line ? [JSON.parse(line)] : []));

/** The viewer's own words and references. A short secret may occur in them by chance. */
const STRUCTURE = /^(?:class|method|phase|pageref|_frameref|_?file|\w+Id)$/;

export function cleanTrace(archive: Buffer, secrets: Secrets, failure: string): Buffer {
  const files = new Map(Object.entries(unzipSync(archive)).map(([path, bytes]) => [path, Buffer.from(bytes)]));
  const exchanges = linesOf<{ snapshot: Exchange }>(files.get('trace.network')).map(({ snapshot }) => snapshot);
  for (const exchange of exchanges) learnSecrets(exchange, files, secrets);
  const events = cleanEvents(linesOf<TraceEvent>(files.get('trace.trace')), secrets, failure);
  const network = exchanges.map((each) => ({ type: 'resource-snapshot', snapshot: cleanExchange(each) }));

  const kept = new Map<string, Buffer>();
  const keep = (path: string) => {
    const content = files.get(path);
    if (!content) return;
    const text = content.toString();
    if (Buffer.from(text).equals(content)) kept.set(path, Buffer.from(secrets.redact(text)));
    else if (secrets.mask(text) === text) kept.set(path, content);
  };
  const masked = (value: unknown, isInDom = false): unknown => {
    if (typeof value === 'string') return secrets.redact(value);
    if (Array.isArray(value)) return value.map((item) => masked(item, isInDom));
    if (typeof value !== 'object' || !value) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => {
        if (isInDom) return [secrets.mask(key), masked(item, true)];
        if (/^_?file$/.test(key)) keep(item);
        return [key, STRUCTURE.test(key) ? item : masked(item, key === 'html')];
      }),
    );
  };
  for (const [name, lines] of Object.entries({ 'trace.trace': events, 'trace.network': network })) {
    const texts = lines.map(({ type, ...rest }) => `${JSON.stringify({ type, ...(masked(rest) as object) })}\n`);
    kept.set(name, Buffer.from(texts.join('')));
  }
  return Buffer.from(zipSync(Object.fromEntries(kept)));
}
