import { setFlagsFromString } from 'node:v8';

/**
 * The V8 of Node 20 has only a slow optimiser, and starts it early. On two cores that took a tenth of a run's CPU time
 * from the browser. Later versions have a quick one, and not this flag.
 */
export function optimiseLater() {
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--interrupt-budget=1000000');
}
