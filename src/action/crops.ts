// Picks the crops that the comment shows.
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IMAGE_PATH } from '../model/fields.ts';
import type { Size } from '../model/geometry.ts';
import type { Report } from '../model/report.ts';
import { type Both, both, SIDES } from '../model/sides.ts';
import { sortFindings } from '../report/tally.ts';

const LEADING_FINDINGS = 5;
const MOST_BYTES = 3_000_000;
/** The signature, and the start of the chunk that has the size. */
const PNG_START = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');

export interface Crops {
  /** By the name to store each under. */
  files: Map<string, Buffer>;
  findings: { id: string; size: Size; files: Both<string> }[];
}

export function leadingCrops(report: Report, out: string): Crops {
  const crops: Crops = { files: new Map(), findings: [] };
  let room = MOST_BYTES;
  for (const [index, { id, example }] of sortFindings(report).failing.slice(0, LEADING_FINDINGS).entries()) {
    const { production, test } = both((side) => readPng(out, example?.crops?.[side] ?? ''));
    if (!production || !test || production.length + test.length > room) continue;
    room -= production.length + test.length;
    const files = both((side) => `${index + 1}-${side}.png`);
    for (const side of SIDES) crops.files.set(files[side], { production, test }[side]);
    const size = { width: test.readUInt32BE(PNG_START.length), height: test.readUInt32BE(PNG_START.length + 4) };
    crops.findings.push({ id, size, files });
  }
  return crops;
}

/** What is read here goes into the repository, so it must be a picture, and no link to some other file. */
function readPng(out: string, path: string): Buffer | undefined {
  const entry = (name: string) => lstatSync(join(out, name), { throwIfNoEntry: false });
  if (!IMAGE_PATH.test(path) || !entry('images')?.isDirectory() || !entry(path)?.isFile()) return undefined;
  const png = readFileSync(join(out, path));
  return png.length >= PNG_START.length + 8 && png.subarray(0, PNG_START.length).equals(PNG_START) ? png : undefined;
}
