// What `keep-recordings` writes for one page: recordings/N.json, and the PNG files that it names.
import { createHash } from 'node:crypto';
import type { Message } from '../../messages/message.ts';
import type { Edit } from '../../model/edit.ts';
import type { Condition } from '../../model/exploring.ts';
import type { LoadSummary, Recording } from '../../model/recording.ts';
import type { PageError } from '../../model/report.ts';
import type { Both } from '../../model/sides.ts';
import type { Screenshot, Strip } from '../../model/snapshot.ts';
import type { View } from '../../model/view.ts';
import type { PageSetup } from '../page/context.ts';

export const FORMAT = 1;
export const FOLDER = 'recordings';

export interface StoredRecording extends Omit<Recording, 'screenshot'> {
  screenshot?: Omit<Screenshot, 'strips'> & { strips: (Omit<Strip, 'png'> & { file: string })[] };
}

export interface StoredLoad {
  summary: LoadSummary;
  /** All that the open page gave, by `questionOf`. */
  answers: Record<string, unknown>;
}

export interface StoredPage {
  format: typeof FORMAT;
  setup: PageSetup;
  /** In the order in which they were made. */
  loads: (Both<StoredLoad> | { error: Pick<PageError, 'side' | 'status'> & { message: Message } })[];
}

/** Names the state of an open page, which each edit changes. */
export const editionAfter = (edition: string, change: Edit[] | View | Condition | 'unfold') =>
  createHash('sha256')
    .update(JSON.stringify([edition, change]))
    .digest('hex')
    .slice(0, 8);

export const questionOf = (edition: string, method: string, ...args: unknown[]) =>
  `${edition || 'loaded'} ${method} ${JSON.stringify(args)}`;

/** The inspector's questions about a list of nodes. They are kept node by node, so a replay may ask for fewer. */
export const ABOUT_NODES = [
  'glyphsOf',
  'stylesOf',
  'lengthsOf',
  'imagesOf',
  'shapesOf',
  'coversOf',
  'conductOf',
] as const;
export const ABOUT_ONE = [
  'decodedImage',
  'rulesOf',
  'sourceOf',
  'changesAnything',
  'movesWith',
  'pixelsOf',
  'filmOf',
  'markupOf',
  'accessibilityOf',
  'fileDigestOf',
  'outline',
  'countServed',
  'isSheetServedAgain',
  'digestBesideText',
] as const;

export type Ask = (...args: unknown[]) => Promise<unknown>;
