import { readFileSync } from 'node:fs';

const sections = readFileSync(new URL('../../docs/guides/ci.md', import.meta.url), 'utf8').split(/^## /m);

/** The YAML under the heading that starts with `title`. */
export const recipe = (title) => /```yaml\r?\n([^`]*)```/.exec(sections.find((each) => each.startsWith(title)))[1];
