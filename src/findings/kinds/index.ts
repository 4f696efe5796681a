import type { FindingKind } from '../../model/report.ts';
import type { Kind } from '../scene.ts';
import { behaviour } from './behaviour.ts';
import { breakage } from './breakage.ts';
import { element } from './element.ts';
import { fact } from './fact.ts';
import { file } from './file.ts';
import { font } from './font.ts';
import { markup } from './markup.ts';
import { page } from './page.ts';
import { picture } from './picture.ts';
import { redirect } from './redirect.ts';
import { refitted } from './refitted.ts';
import { scope } from './scope.ts';
import { step } from './step.ts';
import { style } from './style.ts';
import { text } from './text.ts';
import { typeface } from './typeface.ts';
import { unexplained } from './unexplained.ts';

/** In the order in which they may claim marked pixels. Breakage comes last, as it hangs on what the others tell. */
export const KINDS: Kind[] = [
  page,
  redirect,
  step,
  scope,
  file,
  text,
  picture,
  element,
  style,
  refitted,
  font,
  unexplained,
  fact,
  markup,
  behaviour,
  typeface,
  breakage,
];

export const RANKS: Record<FindingKind, number> = Object.assign({}, ...KINDS.map(({ ranks }) => ranks));
