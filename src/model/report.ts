// The one definition of report.json: its types, its checks and report.schema.json all come from here.
// Fields may be added; none may be removed or change its meaning.
import { z } from 'zod';
import type { Message } from '../messages/message.ts';
import { clarityReport } from './clarity.ts';
import {
  flag,
  image,
  index,
  message,
  messagesFor,
  number,
  onBothSides,
  oneOf,
  side,
  sideOrBoth,
  size,
  text,
  time,
  told,
  word,
} from './fields.ts';
import { journeyResult } from './journey.ts';
import { LANGS } from './lang.ts';
import { PATTERN_OPTIONS } from './patterns.ts';

const status = z.enum(['same', 'changed', 'error']);
const check = z.enum(['content', 'numbers', 'visual']);
const pageIndexes = z.array(index);
const crops = onBothSides(image).describe('Small pictures of the spot.');

const pageError = told
  .extend({
    side: sideOrBoth,
    status: number.optional().describe('The HTTP status, where that is the cause.'),
    id: text.optional().describe('For a 404 or 410 on one side only: accepts the page as added or removed.'),
  })
  .describe("Names the side, the cause and the fix. Pages that fail for one origin's sake share one message.");

const change = z
  .object({
    before: text,
    after: text,
    selector: text,
    context: z
      .object({ leading: text, trailing: text })
      .describe('The unchanged words around the change; `leading + before + trailing` reads as the page does.'),
  })
  .partial();

const textChange = change.extend({ kind: z.enum(['changed', 'added', 'removed', 'moved']) });

const content = z.object({
  changes: z.array(textChange),
  numbers: z.object({ removed: z.array(text), added: z.array(text) }).describe('As the page spells them.'),
});

const region = size
  .extend({ kind: oneOf(['changed', 'added', 'removed', 'moved', 'gap']), x: number, y: number })
  .describe("Placed as in the test side's picture and the diff image.");

const visual = z.object({
  diffPixels: number,
  diffRatio: number,
  sizes: onBothSides(size),
  regions: z.array(region),
  movedBy: number.optional().describe('How many pixels the unchanged rest of the page moved down (up, if negative).'),
  levels: z
    .array(onBothSides(number))
    .optional()
    .describe('From the top down: the y of matching content on each side, wherever the distance between them changes.'),
  images: onBothSides(image).extend({ diff: image }).optional().describe('Pages that are the same have none.'),
});

export const SET_ASIDE_REASONS = [
  'varies',
  'moved',
  'sliver',
  'rendition',
  'dev-tools',
  'relative-time',
  'ignored',
  'unchecked',
  'tolerated',
] as const;

const setAside = z.object({
  reason: oneOf(SET_ASIDE_REASONS),
  summary: text.describe('One line of plain text. Holds page text.'),
  selector: text.optional().describe('For `ignored`, the selector or pattern as the user wrote it.'),
  crops: crops.optional(),
  messages: messagesFor({ summary: message }),
});

const note = told
  .extend({
    kind: oneOf([
      'no-match',
      'unsettled',
      'limit',
      'blocked',
      'script-error',
      'failed-request',
      'borrowed',
      'unseen',
      'unreached',
    ]),
    side: sideOrBoth,
  })
  .describe('Something worth knowing about a page that does not decide its status.');

const pattern = z.object({ option: oneOf(PATTERN_OPTIONS), value: text });

const page = z
  .object({
    lang: word.describe("The language of production's page; `und` for an unnamed one that is not Japanese."),
    carriedFrom: time.describe('A retry did not compare it again: it was the same in the run that started then.'),
    landed: onBothSides(text).describe('Where each side ended up, if either was redirected.'),
    error: pageError,
    onlyIn: oneOf(['production', 'test']).describe(
      'Of two folders, the one that alone has the page. It was not opened.',
    ),
    acceptedError: pageError.describe('In place of `error`, once the page is accepted as added or removed.'),
    content,
    visual,
    setAside: z.array(setAside).describe('Each difference that does not count.'),
    noise: z.array(z.object({ selector: text })).describe('The elements that were set aside because they vary.'),
    patterns: z
      .array(pattern.extend({ matched: flag }))
      .describe('The selectors and patterns that were set for the page, and whether each matched on either side.'),
    explored: z
      .object({
        parts: z.array(word).describe('The parts of `explore` that were on for the page.'),
        conditions: z
          .array(told)
          .optional()
          .describe('Those under which the sides could differ, and so were compared.'),
      })
      .describe('Absent where nothing was explored.'),
    actions: text.describe('A digest of the clicks and steps that came before the comparison, if any did.'),
    notes: z.array(note),
    noindex: z
      .object({ header: flag, meta: flag, isNew: flag.describe("Production's page may be indexed.") })
      .describe('The test side is `noindex`, by its `X-Robots-Tag` header or by a meta tag.'),
    skipsMarkup: flag.describe('`markup` was `off` for the page.'),
  })
  .partial()
  .extend({
    production: text,
    test: text,
    viewport: text,
    state: text.describe('`default` for the page as it loads.'),
    status,
  });

const breakageKind = oneOf([
  'clipped',
  'overlapped',
  'covered',
  'sideways-scroll',
  'broken-image',
  'unreadable',
  'unclickable',
]);

const style = z.object({
  rule: text.optional().describe("The rule's selector; absent for a `style` attribute, or where it is not known."),
  subject: text.optional().describe('The class that the rule styles, such as `.card`, if there is just one.'),
  onlyOn: side.optional().describe('The rule applies on this side alone.'),
  condition: text.optional().describe('The media or container query around the rule.'),
  properties: z.array(
    z.object({
      name: text,
      before: text,
      after: text,
      resolved: z
        .object({ before: text, after: text })
        .optional()
        .describe("The browser's values, with colours as hex, where they differ from the declared ones."),
      rules: z
        .object({ before: text, after: text })
        .optional()
        .describe('The selectors of the rules that give the two values, where they differ.'),
    }),
  ),
  untested: flag.optional().describe('The cause is a guess: it could not be tested by putting the old values back.'),
  affects: z.array(text).optional().describe('The properties that a changed variable reaches.'),
  source: z
    .object({ side, file: text, line: number.optional(), text: text.optional() })
    .optional()
    .describe("Where the declaration is written. On production's side only if the test side has lost it."),
});

const findingKind = oneOf([
  'number',
  'text',
  'added',
  'removed',
  'moved',
  'style',
  'image',
  'font',
  'canvas',
  'link',
  'form',
  'title',
  'redirect',
  'step',
  // With `markup: fail`.
  'markup',
  // An embedded PDF.
  'file',
  // A breakage that no other finding brought about, such as an invisible overlay.
  'breakage',
  // Pixels that differ for no reason that was found.
  'visual',
]);

const singleFinding = change
  .extend({
    element: text.describe('The element as a person would name it, such as `button "Add to cart"`.'),
    where: text.describe('The conditions under which it shows, such as `on hover`. Absent if it shows at rest.'),
    breakpoint: z
      .object({ before: text, after: text })
      .describe('It shows only between the widths of these two media queries, of which one became the other.'),
    wholeLines: z
      .array(z.object({ before: text, after: text }))
      .describe('The lines of one page that hold the changed words, if all are short and have a figure.'),
    style,
    breakage: z.array(told.extend({ kind: breakageKind })).describe('What the change has broken.'),
    hint: pattern.describe('It looks like a difference of environment, which this option would set aside.'),
    brokenOn: z.record(word, pageIndexes).describe('The pages that have each kind of breakage.'),
    example: z
      .object({
        page: index,
        crops: crops.optional(),
        view: z
          .looseObject({ kind: word })
          .optional()
          .describe('The step after which it shows, such as a scroll. Absent at rest.'),
        share: number.optional().describe('How much of the crop is marked, from 0 to 1.'),
        displacedBy: number.optional().describe('The most pixels by which its box moved sideways or changed size.'),
      })
      .describe('The clearest place where it shows.'),
    accepted: flag.describe('Accepted on all of its pages.'),
    acceptedOn: pageIndexes,
    reason: text.describe('Why it was accepted.'),
    brokeSinceOn: pageIndexes.describe('Where it was accepted, but has broken something since. It fails there.'),
    alreadyDifferent: flag.describe('The baseline had it on all of its pages, and it is accepted on none.'),
    alreadyDifferentOn: pageIndexes,
    outcomes: z
      .record(text, z.record(word, text))
      .describe('By index into `pages`: what the change comes to there. An acceptance holds while this stays.'),
    lapsed: z
      .array(told.extend({ pages: pageIndexes }))
      .describe('Where it was accepted, or in the baseline, with another outcome, and what is different now.'),
  })
  .partial()
  .extend({
    id: text,
    kind: findingKind,
    summary: text.describe('One line of plain text that stands alone. Holds page text.'),
    pages: pageIndexes.describe('Indexes into `pages`, whether it fails there or not.'),
    messages: messagesFor({ summary: message, element: message.optional(), where: message.optional() }),
  });

const finding = singleFinding.extend({
  members: z.array(singleFinding).optional().describe('The findings that this one tells as a single edit.'),
});

const markupKind = oneOf(['head', 'robots', 'noindex', 'json-ld', 'accessibility', 'field']);

const markupChange = change.omit({ context: true }).extend({
  id: text.describe('The id that it has as a finding, with `markup: fail`.'),
  kind: markupKind,
  summary: text.describe('One line of plain text that stands alone. Holds page text.'),
  messages: messagesFor({ summary: message }),
});

const markupEntry = markupChange.extend({
  pages: pageIndexes.describe('Indexes into `pages`. The values are those of the first.'),
});

const pageMarkupChange = markupChange.extend({ outcome: z.record(word, text) });

const run = z
  .object({
    browser: text.describe('Such as "chromium 156.0.8078.159"; absent if none started.'),
    lang: oneOf(LANGS).describe('The language of the views. The texts in this file are English whatever it says.'),
    only: check.describe('The single check that ran; absent when both did.'),
    warnings: z
      .array(text)
      .describe('What the reader must know about the run, such as that a selector matched nothing.'),
    options: z.record(text, text).describe('A digest of each option that decides results.'),
    shard: z
      .object({ index, count: index, total: index })
      .refine((shard) => shard.index && shard.index <= shard.count)
      .describe('The report has only this part of the list. `index` counts from 1; `total` is the pages of the whole.'),
    shards: index.describe('How many shards were merged into this report.'),
  })
  .partial()
  .extend({
    version: text.regex(/^[\w.+-]{1,50}$/).describe('The version of pageparity.'),
    startedAt: time,
    durationMs: number,
    messages: messagesFor({ warnings: z.array(message).optional() }),
  });

const staleEntry = z.object({
  id: text,
  summary: text.optional(),
  pages: z.array(text).describe('Page keys. The entry may still hold on its other pages.'),
});

/** Where one side of a page was sent. */
const landing = z.object({
  place: text,
  /** A digest that tells places apart whose query is masked. */
  query: text,
  isLogin: flag,
  /** It was sent nowhere, but showed a login form. `query` is then a digest of its words. */
  inPlace: flag.optional(),
  /** The first page with the same listed URL. */
  from: index,
});

/** What is known of a page before the other pages have their say. Its numbers are indexes into the whole list. */
const trace = z.object({
  index,
  /** The page as it loads, which a state starts from. */
  start: index,
  /** Before they are grouped. */
  findings: z.array(finding),
  landings: onBothSides(landing).partial().optional(),
  /** Its error is that it landed where it should not. */
  astray: flag.optional(),
  markup: z
    .object({
      fails: flag,
      changes: z.array(pageMarkupChange),
      /** In place of the change of `robots`, should a header close the whole test site to search engines. */
      behindHeader: z.array(pageMarkupChange),
    })
    .optional(),
});

const forMerge = z.object({
  /** A digest of the whole list. */
  list: text,
  /** The `lang` option, for a merge that is given none. */
  lang: z.enum([...LANGS, 'pages']).optional(),
  /** One for each of `pages`. */
  traces: z.array(trace),
});

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  verdict: status,
  run,
  pages: z.array(page).describe('In list order; one entry per URL × viewport × state.'),
  findings: z.array(finding).describe('One per change, however many pages show it; the most serious first.'),
  markup: z.array(markupEntry).optional().describe('The markup changes that only inform. Absent if there is none.'),
  journeys: z.array(journeyResult).optional().describe('One for each journey and side. Absent if none was to run.'),
  clarity: clarityReport.optional().describe('Absent if no check was to run.'),
  stale: z.array(staleEntry).optional().describe('What the accepted file names, but this run did not find.'),
  /** Only in a shard's report. It is for `merge` of the same version, so it is not in the published schema. */
  forMerge: forMerge.optional(),
});

export const reportJsonSchema = () => ({
  title: 'report.json of pageparity',
  ...z.toJSONSchema(reportSchema.omit({ forMerge: true }), { io: 'input' }),
});

export type Report = z.infer<typeof reportSchema>;
export type Status = z.infer<typeof status>;
export type Check = z.infer<typeof check>;
export type RunInfo = z.infer<typeof run>;
export type PageResult = z.infer<typeof page>;
export type PageError = z.infer<typeof pageError>;
export type ContentResult = z.infer<typeof content>;
export type TextChange = z.infer<typeof textChange>;
export type VisualResult = z.infer<typeof visual>;
export type Region = z.infer<typeof region>;
export type SetAside = z.infer<typeof setAside>;
export type SetAsideReason = SetAside['reason'];
export type Noise = NonNullable<PageResult['noise']>[number];
export type Note = z.infer<typeof note>;
export type Finding = z.infer<typeof finding>;
export type FindingKind = z.infer<typeof findingKind>;
export type BreakageKind = z.infer<typeof breakageKind>;
export type StyleDetail = z.infer<typeof style>;
export type MarkupKind = z.infer<typeof markupKind>;
export type MarkupEntry = z.infer<typeof markupEntry>;
export type PageMarkupChange = z.infer<typeof pageMarkupChange>;
export type StaleEntry = z.infer<typeof staleEntry>;
export type Landing = z.infer<typeof landing>;
export type Trace = z.infer<typeof trace>;
export type ForMerge = z.infer<typeof forMerge>;

/** A note as the engine holds it, before it goes into the report. */
export type Remark = Pick<Note, 'kind' | 'side'> & { message: Message };
