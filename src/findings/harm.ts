// The order of findings: breakage, then numbers and links, then layout, then paint.
import { membersOf } from '../model/members.ts';
import type { Finding, StyleDetail } from '../model/report.ts';
import { colourDistance } from './colours.ts';
import { RANKS } from './kinds/index.ts';
import { withoutWhere } from './where.ts';

/** Places among the ranks of the kinds, for a style that does more than paint. */
const STYLE_RANKS = { hides: 5, collapses: 38, rearranges: 92, spaces: 96 };
const MUCH_PX = 48;
/** A layout that moves less is seen as paint is: only side by side. */
const SLIGHT_PX = 4;
const EM_PX = 16;
/** A shadow, a corner or a slight move ranks with a colour that changed this much. */
const OTHER_PAINT = 0.04;

const ARRANGES = /^(display|position|float|order|columns|column-count|flex(-direction|-wrap|-flow)?$|grid(?!.*gap))/;
/** These move a box's neighbours or its content, and may leave the box as it was. */
const SPACES = /^(margin|padding)|gap$/;
const PAINTS =
  /color|shadow|radius|^(background|outline|opacity|(backdrop-)?filter|fill|stroke|z-index|text-decoration|visibility|mask|clip|object|mix-blend)|^border.*-style$/;

export const movesMuch = (example: Finding['example']) => (example?.displacedBy ?? 0) >= MUCH_PX;

/** A variable is known by the properties that it reaches. */
const reachOf = ({ properties, affects = [] }: StyleDetail) => [
  ...affects,
  ...properties.map(({ name }) => name).filter((name) => !name.startsWith('--')),
];

const lengthsIn = (value: string) =>
  value.split(' ').map((part) => {
    const [, size, unit] = /^(-?[\d.]+)(px|r?em)?$/.exec(part) ?? [];
    return Number(size) * (unit === 'px' ? 1 : EM_PX);
  });

/** A box is also displaced by what changed around it. A length cannot have moved it by more than it changed itself. */
function ownDisplacement({ properties }: StyleDetail, example: Finding['example']): number {
  const changes = properties.flatMap((property) => {
    const { before, after } = property.resolved ?? property;
    const [was, is] = [lengthsIn(before), lengthsIn(after)];
    const side = (lengths: number[], i: number) => lengths[i] ?? lengths[i - 2] ?? lengths[0] ?? 0;
    return [0, 1, 2, 3].map((i) => Math.abs(side(was, i) - side(is, i)));
  });
  const isAllLengths = changes.length > 0 && !changes.some(Number.isNaN);
  const displaced = example?.displacedBy ?? 0;
  if (!isAllLengths) return displaced;
  const change = Math.max(...changes);
  return properties.some(({ name }) => SPACES.test(name)) ? change : Math.min(displaced, change);
}

function styleRank({ messages, example }: Finding, style: StyleDetail): number {
  if (messages && withoutWhere(messages.summary).id === 'style.hides') return STYLE_RANKS.hides;
  const names = reachOf(style);
  // A shorthand such as `border` may have changed only its colour, and then its box is as it was.
  const paints = (name: string) => PAINTS.test(name) || (/^border/.test(name) && example?.displacedBy === 0);
  if (names.length ? names.every(paints) : !example?.displacedBy) return RANKS.style;
  const arranges = names.some((name) => ARRANGES.test(name));
  const px = ownDisplacement(style, example);
  // With only the text compared, nothing was measured.
  if (px < SLIGHT_PX && example?.displacedBy !== undefined) return RANKS.style;
  const isMuch = px >= MUCH_PX;
  if (arranges && isMuch) return STYLE_RANKS.collapses;
  return arranges || isMuch ? STYLE_RANKS.rearranges : STYLE_RANKS.spaces;
}

function rankOf(finding: Finding): number {
  const { kind, breakage, style } = finding;
  if (breakage) return RANKS.breakage;
  return kind === 'style' && style ? styleRank(finding, style) : (RANKS[kind] ?? 0);
}

const repaintOf = ({ properties }: StyleDetail) =>
  Math.max(0, ...properties.map((each) => colourDistance(each.resolved ?? each) ?? OTHER_PAINT));

/** Lower is worse. Of two layouts, the one that moved more is; of two colours, the less alike. */
function harmOf(finding: Finding): number {
  const rank = rankOf(finding);
  const { kind, style, example } = finding;
  if (kind !== 'style' || !style || rank <= STYLE_RANKS.hides) return rank;
  if (rank === RANKS.style) return rank - repaintOf(style);
  const px = ownDisplacement(style, example);
  return rank - px / (px + 1);
}

const worstOf = (finding: Finding) =>
  membersOf(finding).reduce((worst, member) => Math.min(worst, harmOf(member)), Number.POSITIVE_INFINITY);

/** The number of pages only breaks ties. */
export const byHarm = (a: Finding, b: Finding) => worstOf(a) - worstOf(b) || b.pages.length - a.pages.length;
