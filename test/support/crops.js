import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Whether a finding has a crop of each side, and they show a difference. */
export function cropsDiffer({ out }, { example: { crops } }) {
  return !!crops && !readFileSync(join(out, crops.production)).equals(readFileSync(join(out, crops.test)));
}

/** Gives each page `own(i)` in place of the text `shared`, as pages that share a finding share its crops. */
export function eachWithOwn(pages, shared, own) {
  const reworded = (respond, i) => (request) => respond(request).replaceAll(shared, own(i));
  return Object.fromEntries(
    Object.entries(pages).map(([name, page], i) => {
      const routes = Object.entries(typeof page === 'function' ? { '': page } : page);
      return [name, Object.fromEntries(routes.map(([path, respond]) => [path, reworded(respond, i)]))];
    }),
  );
}
