import { percentDecoded } from '../model/percent-decoded.ts';
import { type Both, both, SIDES } from '../model/sides.ts';

/** The paths at which the sides were asked for, and those at which they ended up. */
export interface Redirect {
  asked: Both<string>;
  landed: Both<string>;
}

export const pathOf = (url: string) => percentDecoded(new URL(url).pathname);

/** The sides may be listed at different paths, such as under a prefix, so each is judged by the step that it took. */
export const stepsOf = ({ asked, landed }: Redirect) =>
  both((side) => {
    let shared = 0;
    while (shared < asked[side].length && asked[side][shared] === landed[side][shared]) shared++;
    return `${asked[side].slice(shared)} → ${landed[side].slice(shared)}`;
  });

export function leadsApart(redirect: Redirect): boolean {
  const { asked, landed } = redirect;
  if (landed.production === landed.test || SIDES.every((side) => landed[side] === asked[side])) return false;
  const { production, test } = stepsOf(redirect);
  return production !== test;
}
