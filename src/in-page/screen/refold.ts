import { factOverrides } from '../read/facts.ts';
import { queryAll } from '../tree.ts';

/** Closes the `<details>` that settling opened: a reader finds them closed. */
export function refold() {
  for (const details of queryAll<HTMLDetailsElement>('details[open]')) {
    if (factOverrides.delete(details)) details.open = false;
  }
}
