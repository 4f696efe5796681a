import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A test that needs a missing program shows as skipped. In CI, scripts/check-parsers.sh sees that none is missing. */
export const has = (command) => process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, command)));
