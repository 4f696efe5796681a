import { EXPLORED_PARTS } from '../../model/exploring.ts';
import { listOf, switchOrOneOf } from './values.ts';

/** A switch, or a list of parts. */
export const exploredParts = () =>
  listOf(switchOrOneOf(EXPLORED_PARTS)).transform((given) =>
    EXPLORED_PARTS.filter((part) => given.includes(true) || given.includes(part)),
  );
