// The shape of report.json. Fields may be added; none may be removed or change its meaning.
import type { ClarityReport } from './clarity.ts';
import type { Box, Size } from './geometry.ts';
import type { JourneyResult } from './journey.ts';
import type { Lang } from './lang.ts';
import type { Source } from './rules.ts';
import type { Both, Side } from './sides.ts';

export type Status = 'same' | 'changed' | 'error';
export type Check = 'content' | 'numbers' | 'visual';

export interface Report {
  schemaVersion: 1;
  verdict: Status;
  run: RunInfo;
  /** In list order; one entry per URL × viewport × state. */
  pages: PageResult[];
  /** One per change, however many pages show it; the most serious first. */
  findings: Finding[];
  /** One for each journey and side. Absent if none was to run. */
  journeys?: JourneyResult[];
  /** Absent if no check was to run. */
  clarity?: ClarityReport;
  /** What the accepted file names, but this run looked for and did not find. */
  stale?: StaleEntry[];
  /** Only in a shard's report. It is for `merge` of the same version, and may change in any release. */
  forMerge?: ForMerge;
}

export interface ForMerge {
  /** A digest of the whole list. */
  list: string;
  /** The `lang` option, for a merge that is given none. */
  lang?: Lang | 'pages';
  /** One for each of `pages`. */
  traces: Trace[];
}

/** What is known of a page before the other pages have their say. Its numbers are indexes into the whole list. */
export interface Trace {
  index: number;
  /** The page as it loads, which a state starts from. */
  start: number;
  /** Before they are grouped. */
  findings: Finding[];
  landings?: Partial<Both<Landing>>;
  /** Its error is that it landed where it should not. */
  astray?: boolean;
}

/** Where one side of a page was sent. */
export interface Landing {
  place: string;
  /** A digest that tells places apart whose query is masked. */
  query: string;
  isLogin: boolean;
  /** It was sent nowhere, but showed a login form. `query` is then a digest of its words. */
  inPlace?: boolean;
  /** The first page with the same listed URL. */
  from: number;
}

export interface StaleEntry {
  id: string;
  summary?: string;
  /** Page keys. The entry may still hold on its other pages. */
  pages: string[];
}

export interface RunInfo {
  /** The version of pageparity. */
  version: string;
  /** ISO 8601. */
  startedAt: string;
  durationMs: number;
  /** Such as "chromium 156.0.8078.159"; absent if none started. */
  browser?: string;
  /** The language of the views. The texts in this file are English whatever it says. */
  lang?: Lang;
  /** The single check that ran; absent when both did. */
  only?: Check;
  /** What the reader must know about the list, such as that a crawl met its bound. */
  warnings?: string[];
  /** A digest of each option that decides results, to tell whether two runs can be joined. */
  options?: Record<string, string>;
  /** The report has only this part of the list. `index` counts from 1; `total` is the pages of the whole list. */
  shard?: { index: number; count: number; total: number };
  /** How many shards were merged into this report. */
  shards?: number;
}

export interface PageResult {
  production: string;
  test: string;
  viewport: string;
  /** `default` for the page as it loads. */
  state: string;
  status: Status;
  /** The language of production's page, such as `ja` or `fr`; `und` for an unnamed one that is not Japanese. */
  lang?: string;
  /** A retry did not compare it again: it was the same in the run that started then (ISO 8601). */
  carriedFrom?: string;
  /** Where each side ended up, if either was redirected. */
  landed?: Both<string>;
  error?: PageError;
  /** In place of `error`, once the page is accepted as added or removed. */
  acceptedError?: PageError;
  content?: ContentResult;
  visual?: VisualResult;
  /** Each difference that does not count. */
  setAside?: SetAside[];
  /** The elements that were set aside because they vary. */
  noise?: Noise[];
  /** A digest of the clicks and steps that came before the comparison, if any did. */
  actions?: string;
  notes?: Note[];
}

export interface PageError {
  side: Side | 'both';
  /** Names the side, the cause and the fix. Pages that fail for one origin's sake share one message. */
  message: string;
  /** The HTTP status, where that is the cause. */
  status?: number;
  /** For a 404 or 410 on one side only: accepts the page as added or removed. */
  id?: string;
}

export interface ContentResult {
  changes: TextChange[];
  /** As the page spells them. */
  numbers: { removed: string[]; added: string[] };
}

export interface TextChange {
  kind: 'changed' | 'added' | 'removed' | 'moved';
  before?: string;
  after?: string;
  selector?: string;
  /** The unchanged words on either side of the change; `leading + before + trailing` reads as the page does. */
  context?: { leading: string; trailing: string };
}

export interface VisualResult {
  diffPixels: number;
  diffRatio: number;
  sizes: Both<Size>;
  regions: Region[];
  /** How many pixels the unchanged rest of the page moved down (or up, if negative). */
  movedBy?: number;
  /** PNG paths relative to the output folder, with `/`. Pages that are the same have none. */
  images?: Record<Side | 'diff', string>;
}

/** Placed as in the test side's picture and the diff image. */
export interface Region extends Box {
  kind: 'changed' | 'added' | 'removed' | 'moved' | 'gap';
}

export const SET_ASIDE_REASONS = ['varies', 'moved', 'sliver', 'ignored', 'unchecked', 'tolerated'] as const;
export type SetAsideReason = (typeof SET_ASIDE_REASONS)[number];

export interface SetAside {
  reason: SetAsideReason;
  /** One line of plain text. Holds page text. */
  summary: string;
  /** For `ignored`, the selector as the user wrote it. */
  selector?: string;
  /** Small PNGs of the spot, relative to the output folder. */
  crops?: Both<string>;
}

export interface Noise {
  selector: string;
}

/** Something worth knowing about a page that does not decide its status. */
export interface Note {
  kind: 'no-match' | 'unsettled' | 'limit' | 'blocked' | 'script-error' | 'failed-request' | 'borrowed' | 'unseen';
  side: Side | 'both';
  message: string;
}

export type FindingKind =
  | 'number'
  | 'text'
  | 'added'
  | 'removed'
  | 'moved'
  | 'style'
  | 'image'
  | 'font'
  | 'canvas'
  | 'link'
  | 'form'
  | 'title'
  | 'redirect'
  | 'step'
  /** A breakage that no other finding brought about, such as an invisible overlay. */
  | 'breakage'
  /** Pixels that differ for no reason that was found. */
  | 'visual';

export type BreakageKind = 'clipped' | 'overlapped' | 'covered' | 'sideways-scroll' | 'broken-image';

export interface Breakage {
  kind: BreakageKind;
  message: string;
}

export interface StyleDetail {
  /** The rule's selector; absent for a `style` attribute, or where the browser cannot tell. */
  rule?: string;
  /** The media or container query around the rule. */
  condition?: string;
  properties: { name: string; before: string; after: string }[];
  /** Where the declaration is written. On production's side only if the test side has lost it. */
  source?: Source & { side: Side };
}

export interface Finding {
  id: string;
  kind: FindingKind;
  /** One line of plain text that stands alone, such as "production: 3,980円 → test: 4,980円". Holds page text. */
  summary: string;
  selector?: string;
  /** The element as a person would name it, such as `button "Add to cart"`. */
  element?: string;
  before?: string;
  after?: string;
  context?: TextChange['context'];
  style?: StyleDetail;
  /** What the change has broken. */
  breakage?: Breakage[];
  /** The pages that have each kind of breakage. */
  brokenOn?: Partial<Record<BreakageKind, number[]>>;
  /** Indexes into `pages`, whether it fails there or not. */
  pages: number[];
  /** The clearest place where it shows: a page, and small PNGs of the spot (relative to the output folder). */
  example?: { page: number; crops?: Both<string> /** How much of the crop is marked, from 0 to 1. */; share?: number };
  /** Accepted on all of its pages. */
  accepted?: boolean;
  acceptedOn?: number[];
  /** Why it was accepted. */
  reason?: string;
  /** The pages where it was accepted, but has broken something since. It fails there. */
  brokeSinceOn?: number[];
  /** The baseline had it on all of its pages, and it is accepted on none. */
  alreadyDifferent?: boolean;
  alreadyDifferentOn?: number[];
}
