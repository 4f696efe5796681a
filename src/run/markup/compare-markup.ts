// Compares the markup of an open pair: read, diff, confirm, tell.

import { type Comparison, type Match, matchRecordings } from '../../compare/diff.ts';
import { type MarkupChange, type MarkupSides, Spelling } from '../../compare/markup/check.ts';
import { diffMarkup } from '../../compare/markup/index.ts';
import { compareRobots } from '../../compare/markup/robots.ts';
import { MarkupVariation } from '../../compare/markup/variation.ts';
import { selectorOf } from '../../compare/selector.ts';
import { areSurelySame } from '../../compare/shortcut.ts';
import { markupId, tellMarkup } from '../../findings/kinds/markup.ts';
import type { PlacedSetAside } from '../../findings/set-aside.ts';
import { causeOf } from '../../messages/error.ts';
import { type Message, say } from '../../messages/message.ts';
import { InputError } from '../../model/input-error.ts';
import type { MarkupMode } from '../../model/markup.ts';
import type { LoadPair, OpenPage, OpenPair } from '../../model/open-page.ts';
import type { PageResult, Trace } from '../../model/report.ts';
import { type Both, both, bothAsync, SIDES } from '../../model/sides.ts';
import { STEADY_REPEATS } from '../../model/steady.ts';

export interface MarkupContext {
  markup?: MarkupMode;
  listed: Both<string>;
  isOneOff?: boolean;
  confirmed: Set<string>;
  load: LoadPair;
}

export interface ComparedMarkup {
  result?: Pick<PageResult, 'noindex' | 'skipsMarkup'>;
  markup?: Trace['markup'];
  setAside: PlacedSetAside[];
}

/** Asks an open page each question once, and for its tree only when that is needed. */
function readerOf({ inspector }: OpenPage) {
  const once = <T>(ask: () => Promise<T>) => {
    let answer: Promise<T> | undefined;
    return () => (answer ??= ask());
  };
  return { markup: once(() => inspector.markupOf()), accessibility: once(() => inspector.accessibilityOf()) };
}

type Reader = ReturnType<typeof readerOf>;

async function read(
  readers: Both<Reader>,
  shown: Match,
  spelling: Spelling,
): Promise<MarkupSides & { lacksTree?: boolean }> {
  const markup = await bothAsync((side) => readers[side].markup());
  if (markup.test.digest && markup.test.digest === markup.production.digest) return { markup, shown, spelling };
  const { production, test } = await bothAsync((side) => readers[side].accessibility());
  return {
    markup,
    shown,
    spelling,
    accessibility: production && test && { production, test },
    lacksTree: !production || !test,
  };
}

/** A build renames an icon after its content, or only after itself. */
async function withoutRenamedFiles({ confirmed }: MarkupContext, pair: OpenPair, changes: MarkupChange[]) {
  const kept: MarkupChange[] = [];
  for (const change of changes) {
    const { files } = change;
    const signature = JSON.stringify(['one file', files]);
    if (confirmed.has(signature)) continue;
    const { production, test } = await bothAsync(
      async (side) => files && pair[side].inspector.fileDigestOf(files[side]),
    );
    if (production && production === test) confirmed.add(signature);
    else kept.push(production && test ? { ...change, lasting: { production, test } } : change);
  }
  return kept;
}

async function confirm(
  context: MarkupContext,
  pair: OpenPair,
  readers: Both<Reader>,
  sides: MarkupSides,
  found: MarkupChange[],
) {
  const { confirmed } = context;
  const { shown, spelling } = sides;
  const variation = new MarkupVariation();
  const steady = () => found.flatMap((change) => variation.withoutNoise(change) ?? []);
  const signatures = () => steady().map((change) => markupId(change, spelling));
  for (
    let round = 1;
    round <= STEADY_REPEATS && !context.isOneOff && !signatures().every((each) => confirmed.has(each));
    round++
  ) {
    const again = await context.load(round);
    try {
      for (const side of SIDES.filter((each) => !areSurelySame(pair[each].summary, again[each].summary))) {
        const match = matchRecordings({ production: shown.recordings[side], test: await again[side].record(false) });
        variation.learn(
          side,
          diffMarkup(await read({ production: readers[side], test: readerOf(again[side]) }, match, spelling)),
        );
      }
    } finally {
      await bothAsync((side) => again[side].close());
    }
  }
  for (const signature of context.isOneOff ? [] : signatures()) confirmed.add(signature);
  return { changes: steady(), varying: found.filter((change) => !variation.withoutNoise(change)) };
}

function note(pair: OpenPair, message: Message) {
  for (const side of SIDES) pair[side].summary.notes.push({ kind: 'limit', side, message });
}

async function compareRest(context: MarkupContext, pair: OpenPair, shown: Comparison, spelling: Spelling) {
  const readers = both((side) => readerOf(pair[side]));
  const sides = await read(readers, shown, spelling);
  if (sides.lacksTree) note(pair, say('note.no-tree'));
  return confirm(context, pair, readers, sides, await withoutRenamedFiles(context, pair, diffMarkup(sides)));
}

/** `shown` is the pair as it is now, with its noise out. It is unset where the sides were made from the same things. */
export async function compareMarkup(
  context: MarkupContext,
  pair: OpenPair,
  shown?: Comparison,
): Promise<ComparedMarkup> {
  if (!context.markup) return { setAside: [] };
  const { noindex, ...robots } = compareRobots(both((side) => pair[side].summary.robots));
  // It still has its say in whether the whole site is closed to search engines.
  if (context.markup === 'off')
    return { result: { noindex: noindex && { ...noindex, isNew: false }, skipsMarkup: true }, setAside: [] };
  const spelling = new Spelling(
    context.listed,
    both((side) => pair[side].summary.url),
  );
  // What only informs must not cost the page its result.
  const unlessItFails = (error: unknown): undefined => {
    if (context.markup === 'fail' || error instanceof InputError) throw error;
    note(pair, say('note.markup-unread', { cause: causeOf(error) }));
  };
  const rest = shown && (await compareRest(context, pair, shown, spelling).catch(unlessItFails));
  const { changes = [], varying = [] } = rest ?? {};
  const tell = (own: MarkupChange[]) =>
    tellMarkup(own, spelling, ({ node }) => shown && node && selectorOf(shown.trees[node[0]], node[1]));
  const markup = {
    fails: context.markup === 'fail',
    changes: [...tell(robots.changes), ...tell(changes)],
    behindHeader: tell(robots.behindHeader),
  };
  return {
    result: { noindex },
    markup: markup.changes.length || markup.behindHeader.length ? markup : undefined,
    setAside: varying.map(({ subject }) => ({ reason: 'varies', summary: say('aside.markup', { subject }) })),
  };
}
