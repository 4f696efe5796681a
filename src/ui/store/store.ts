// What the data folder holds. Every later release must read these files: add optional fields only.
import { join } from 'node:path';
import { z } from 'zod';
import { message, messagesFor } from '../../model/fields.ts';
import { InputError } from '../../model/input-error.ts';
import { LANGS } from '../../model/lang.ts';
import { orderSchema } from '../order.ts';
import { parseJson, readInside, sizeOf, writeJson } from './files.ts';
import { Shelf } from './shelf.ts';

export const LIMITS = { runs: 100, bytes: 2e9, lists: 100, waiting: 20, formBytes: 1e6 };

const runSchema = z.looseObject({
  version: z.literal(1),
  order: orderSchema,
  /** That of the saved list that it came from. */
  name: z.string().optional(),
  /** The first page, without secrets. */
  first: z.object({ production: z.string(), test: z.string() }),
  /** URLs × viewports × states. */
  total: z.number(),
  /** The files that it is judged by. */
  accepted: z.string(),
  alsoAccepted: z.array(z.string()).default([]),
  withheld: z.boolean().optional(),
  /** Absent until it ends, and so for good if the server ends first. */
  end: z.enum(['done', 'cancelled', 'failed', 'tooLarge']).optional(),
  failure: z.string().optional(),
  messages: messagesFor({ failure: message }),
  verdict: z.enum(['same', 'changed', 'error']).optional(),
  bytes: z.number().optional(),
});

const listSchema = z.looseObject({ version: z.literal(1), name: z.string(), order: orderSchema });

const settingsSchema = z.looseObject({
  version: z.literal(1),
  lang: z.enum(LANGS).optional(),
  /** The configured language that `lang` was chosen in place of. */
  insteadOf: z.enum(LANGS).optional(),
});

export type RunRecord = z.output<typeof runSchema>;
export type ListRecord = z.output<typeof listSchema>;
export type Preferences = z.output<typeof settingsSchema>;

export class Store {
  readonly runs: Shelf<RunRecord>;
  readonly lists: Shelf<ListRecord>;

  constructor(
    readonly folder: string,
    readonly limits = LIMITS,
  ) {
    try {
      this.runs = new Shelf(join(folder, 'runs'), 'run.json', runSchema);
      this.lists = new Shelf(join(folder, 'lists'), 'list.json', listSchema);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new InputError(
        `Cannot keep runs in ${folder} (${code}). Set PAGEPARITY_DATA to a folder that you may write to.`,
      );
    }
  }

  get preferences(): Preferences {
    return parseJson(settingsSchema, readInside(this.folder, 'settings.json')) ?? { version: 1 };
  }

  set preferences(preferences: Preferences) {
    writeJson(join(this.folder, 'settings.json'), preferences);
  }

  /** Removes the oldest runs that are beyond the limits. */
  prune(isSpared: (id: string) => boolean): void {
    let bytes = 0;
    for (const [index, { id, record }] of this.runs.all().entries()) {
      bytes += record?.bytes ?? sizeOf(this.runs.folderOf(id));
      if ((index >= this.limits.runs || bytes > this.limits.bytes) && !isSpared(id)) this.runs.remove(id);
    }
  }
}
