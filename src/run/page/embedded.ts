// Compares a page's embedded PDFs, which no picture and no fingerprint covers.
import type { Difference } from '../../compare/difference.ts';
import { compareEmbedded, type FilePair } from '../../compare/embedded.ts';
import { fileName } from '../../findings/file-name.ts';
import { say } from '../../messages/message.ts';
import type { OpenPair } from '../../model/open-page.ts';
import type { EmbeddedFile } from '../../model/recording.ts';
import type { Remark } from '../../model/report.ts';
import { both, bothAsync, SIDES } from '../../model/sides.ts';
import type { PageContext } from './context.ts';

const filesOf = (pair: OpenPair) => both((side) => pair[side].summary.embedded ?? []);

function notCompared({ production, test }: FilePair, why?: EmbeddedFile['unread'] | 'varies'): Remark {
  const values = {
    file: fileName((test ?? production)?.url),
    why: why ?? test?.unread ?? production?.unread ?? 'missing',
  };
  return { kind: 'unreached', side: 'both', message: say('note.pdf', values) };
}

/** Those that are made anew for each visit, with other content, on the test side. */
async function varying(context: PageContext, changed: FilePair[]): Promise<FilePair[]> {
  const rewritten = changed.filter((files) => SIDES.every((side) => files[side]?.digest));
  if (!rewritten.length || context.isOneOff) return [];
  const again = await context.load(1);
  await bothAsync((side) => again[side].close());
  const later = filesOf(again).test;
  return rewritten.filter(({ test }) => later.every(({ digest }) => digest && digest !== test?.digest));
}

export async function embeddedIn(context: PageContext, pair: OpenPair) {
  const { changed, unread } = compareEmbedded(filesOf(pair));
  const unsteady = await varying(context, changed);
  return {
    differences: changed.flatMap((files): Difference[] => (unsteady.includes(files) ? [] : [{ kind: 'file', files }])),
    notes: [...unread.map((files) => notCompared(files)), ...unsteady.map((files) => notCompared(files, 'varies'))],
  };
}
