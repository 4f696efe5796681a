// Runs and saved lists are kept alike: a folder each, so that a damaged one costs no other.
import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { masked, type Order, orderSchema, unmasked } from '../order.ts';
import { parseJson, readInside, writeJson } from './files.ts';

/** The time in milliseconds, by which ids sort, and a part that cannot be guessed. */
export const ID = /\d{13}-[\da-f]{12}/;
const WHOLE_ID = new RegExp(`^${ID.source}$`);

const SECRETS_FILE = 'secrets.json';
const secretsSchema = z.object({ version: z.literal(1), order: orderSchema });

export const timeOf = (id: string) => new Date(Number.parseInt(id, 10));

export interface Entry<T> {
  id: string;
  /** Absent if its file cannot be read. */
  record?: T;
}

export class Shelf<T extends { order: Order }> {
  private lastTime = 0;

  constructor(
    private readonly folder: string,
    private readonly fileName: string,
    private readonly schema: z.ZodType<T>,
  ) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    chmodSync(folder, 0o700);
  }

  folderOf = (id: string) => join(this.folder, id);

  has = (id: string) => WHOLE_ID.test(id) && existsSync(this.folderOf(id));

  read = (id: string, ...names: string[]) => readInside(this.folder, id, ...names);

  get = (id: string): T | undefined => parseJson(this.schema, this.read(id, this.fileName));

  /** The newest first. */
  all(): Entry<T>[] {
    const ids = existsSync(this.folder) ? readdirSync(this.folder).filter((name) => WHOLE_ID.test(name)) : [];
    return ids
      .sort()
      .reverse()
      .map((id) => ({ id, record: this.get(id) }));
  }

  /** The record holds the order as it may be shown. Its passwords go into a file of their own. */
  add(record: T): string {
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    const id = `${this.lastTime}-${randomBytes(6).toString('hex')}`;
    const order = masked(record.order);
    mkdirSync(this.folderOf(id), { recursive: true, mode: 0o700 });
    if (!isDeepStrictEqual(order, record.order)) {
      writeJson(join(this.folderOf(id), SECRETS_FILE), { version: 1, order: record.order });
    }
    writeJson(join(this.folderOf(id), this.fileName), { ...record, order });
    return id;
  }

  update(id: string, changes: Partial<Omit<T, 'order'>>): void {
    const record = this.get(id);
    if (record) writeJson(join(this.folderOf(id), this.fileName), { ...record, ...changes });
  }

  /** `order` with the passwords that this entry was given. */
  withSecrets(id: string, order: Order): Order {
    const secrets = parseJson(secretsSchema, this.read(id, SECRETS_FILE));
    return secrets ? unmasked(order, secrets.order) : order;
  }

  remove(id: string): void {
    rmSync(this.folderOf(id), { recursive: true, force: true });
  }
}
