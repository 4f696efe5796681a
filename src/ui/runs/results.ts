// Reads a finished run's report.
import { join } from 'node:path';
import { reportIfAny } from '../../config/files/report-file.ts';
import { IMAGE_PATH } from '../../model/fields.ts';
import type { Report } from '../../model/report.ts';
import type { Store } from '../store/store.ts';

export const reportPath = (store: Store, id: string) => join(store.runs.folderOf(id), 'out', 'report.json');

/** Only a run that gave a verdict has one. */
export function reportOf(store: Store, id: string): Report | undefined {
  if (!store.runs.get(id)?.verdict || !store.runs.read(id, 'out', 'report.json')) return undefined;
  return reportIfAny(reportPath(store, id));
}

export const imageOf = (store: Store, id: string, path: string) =>
  IMAGE_PATH.test(path) ? store.runs.read(id, 'out', ...path.split('/')) : undefined;
