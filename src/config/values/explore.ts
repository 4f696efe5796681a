import { z } from 'zod';
import { EXPLORED_PARTS, type ExploredPart } from '../../model/exploring.ts';
import { didYouMean } from './nearest.ts';
import { listOf, parsedBy, readSwitch, ValueError } from './values.ts';

function parsePart(written: string): readonly ExploredPart[] {
  const name = written.normalize('NFKC').toLowerCase();
  const isOn = readSwitch(name);
  if (isOn !== undefined) return isOn ? EXPLORED_PARTS : [];
  const part = EXPLORED_PARTS.find((each) => each === name);
  if (part) return [part];
  throw new ValueError(
    `must be true, false, or any of ${EXPLORED_PARTS.join(', ')}.${didYouMean(name, EXPLORED_PARTS)}`,
  );
}

/** A switch, or a list of parts. */
export const exploredParts = () =>
  listOf(z.preprocess((value) => (typeof value === 'boolean' ? String(value) : value), parsedBy(parsePart))).transform(
    (lists) => EXPLORED_PARTS.filter((part) => lists.flat().includes(part)),
  );
