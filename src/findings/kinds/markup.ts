// A change of markup in words, with its id and its outcome. It is a finding only with `markup: fail`.
import type { MarkupChange, Spelling } from '../../compare/markup/check.ts';
import { type Message, say } from '../../messages/message.ts';
import { english, withEnglish } from '../../messages/render.ts';
import { groupBy } from '../../model/group-by.ts';
import type { PageMarkupChange } from '../../model/report.ts';
import { type Both, both } from '../../model/sides.ts';
import { findingId } from '../occurrence.ts';
import { spelled } from '../outcome.ts';
import type { Kind } from '../scene.ts';
import { shorten } from '../shorten.ts';

const MAX_CHANGES = 100;
const MAX_VALUE = 500;
/** Of the words before the place where two long values part. */
const LEAD = 30;

export const markup: Kind = { ranks: { markup: 91 } };

/** What is lost or gained is one change whatever it held on each page, which the outcome binds. */
export function markupId({ kind, subject, values, lasting, summary }: MarkupChange, spelling: Spelling): string {
  const isLone = values.production === undefined || values.test === undefined;
  const own =
    lasting ?? both((side) => (isLone ? String(values[side] === undefined) : spelling.relative(side, values[side])));
  return findingId('markup', kind, english(subject), own.production, own.test, summary?.id);
}

function fromWhereTheyPart(values: Both<string>): Both<string> {
  const [before, after] = [[...values.production], [...values.test]];
  const common = before.findIndex((character, i) => character !== after[i]);
  const from = (common < 0 ? before.length : common) - LEAD;
  const isLong = Object.values(values).some((value) => shorten(value) !== value);
  return isLong && from > 0
    ? { production: `…${before.slice(from).join('')}`, test: `…${after.slice(from).join('')}` }
    : values;
}

const quoted = (text: string) => say('quoted', { text: shorten(text) });

function summaryOf({ summary, subject, values: { production, test } }: MarkupChange): Message {
  if (summary) return summary;
  if (test === undefined) return say('markup.removed', { subject, before: quoted(production ?? '') });
  if (production === undefined) return say('markup.added', { subject, after: quoted(test) });
  const shown = fromWhereTheyPart({ production, test });
  return say('markup.changed', { subject, before: quoted(shown.production), after: quoted(shown.test) });
}

/** One for each id. Past the limit, one more stands for all the rest. */
export function tellMarkup(
  changes: MarkupChange[],
  spelling: Spelling,
  selectorOf: (change: MarkupChange) => string | undefined,
): PageMarkupChange[] {
  const byId = [...groupBy(changes, (change) => markupId(change, spelling))];
  const outcomeOf = (alike: MarkupChange[]) => ({
    declared: spelled(new Set(alike.map(({ lasting, values }) => lasting?.test ?? values.test ?? ''))) || '-',
    elements: String(alike.length),
  });
  const told = byId.slice(0, MAX_CHANGES).map(([id, alike]): PageMarkupChange => {
    const first = alike[0] as MarkupChange;
    const { production: before, test: after } = both(
      (side) => first.values[side] && shorten(first.values[side], MAX_VALUE),
    );
    const words = withEnglish({ summary: summaryOf(first) });
    return { id, kind: first.kind, ...words, before, after, selector: selectorOf(first), outcome: outcomeOf(alike) };
  });
  const rest = byId.slice(MAX_CHANGES);
  const [next] = rest[0]?.[1] ?? [];
  if (!next) return told;
  const outcome = { declared: findingId(...rest.map(([id, alike]) => id + JSON.stringify(outcomeOf(alike)))) };
  const words = withEnglish({ summary: say('markup.more', { count: MAX_CHANGES }) });
  return [...told, { id: findingId('markup', 'more'), kind: next.kind, ...words, outcome }];
}
