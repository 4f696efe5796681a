// What a loaded page is turned into: plain data that survives JSON and PNG files, with its secrets masked.

import type { Message } from '../messages/message.ts';
import type { Size } from './geometry.ts';
import type { Robots } from './markup.ts';
import type { PatternUse } from './patterns.ts';
import type { Remark } from './report.ts';
import type { Screenshot, Snapshot } from './snapshot.ts';
import type { Scrolling } from './view.ts';

export interface LoadedFile {
  url: string;
  /** Of its content, since a refactor renames files. */
  digest: string;
}

export interface EmbeddedFile {
  url: string;
  /** Of its content, or if that is unreadable, of its bytes. */
  digest?: string;
  unread?: 'missing' | 'unreachable' | 'large' | 'unreadable' | 'many';
}

/** All that a page was made from. */
export interface Fingerprint {
  /** A digest of the DOM and its live state. */
  state: string;
  /** A digest of every response, but for the bytes of the stylesheets. */
  responses: string;
  /** A digest of those bytes. */
  stylesheets: string;
  size: Size;
  hasText: boolean;
}

/** What is known of a load without reading its boxes or taking its picture. */
export interface LoadSummary {
  /** Where it ended up. */
  url: string;
  notes: Remark[];
  /** The steps of a state whose target this side lacks. */
  missedSteps: Message[];
  /** Each of the user's selectors and patterns for the page. */
  patterns?: PatternUse[];
  lang?: string;
  /** A digest of its words, if it shows little but a login form. */
  loginForm?: string;
  /** Unset if crawlers are told nothing. */
  robots?: Robots;
  embedded?: EmbeddedFile[];
  /** It is as its document and scripts made it, with no click or step, so the document can vouch for its text. */
  isAsServed?: true;
  /** Whether its scripts may still be animating something. */
  animates?: boolean;
  stylesheets: LoadedFile[];
  scripts: string[];
  /** Unset if the page at rest shows all that scrolling would. */
  scrolling?: Scrolling;
  /** Unset if the page holds anything that a fingerprint is not known to cover. */
  fingerprint?: Fingerprint;
}

export interface Recording {
  snapshot: Snapshot;
  /** These two are unset where looks are not compared. */
  screenshot?: Screenshot;
  fonts?: LoadedFile[];
}
