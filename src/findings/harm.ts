// The order of findings: breakage, then numbers and links, then layout, then paint.
import { membersOf } from '../model/members.ts';
import type { Finding, StyleDetail } from '../model/report.ts';
import { RANKS } from './kinds/index.ts';

/** Places among the ranks of the kinds, for a style that does more than paint. */
const STYLE_RANKS = { hides: 5, collapses: 38, rearranges: 92, spaces: 96 };
const MUCH_PX = 48;

const ARRANGES = /^(display|position|float|order|columns|column-count|flex(-direction|-wrap|-flow)?$|grid(?!.*gap))/;
const PAINTS =
  /color|shadow|radius|^(background|outline|opacity|(backdrop-)?filter|fill|stroke|z-index|text-decoration|visibility|mask|clip|object|mix-blend)|^border.*-style$/;

export const movesMuch = (example: Finding['example']) => (example?.displacedBy ?? 0) >= MUCH_PX;

/** A variable is known by the properties that it reaches. */
const reachOf = ({ properties, affects = [] }: StyleDetail) => [
  ...affects,
  ...properties.map(({ name }) => name).filter((name) => !name.startsWith('--')),
];

function styleRank({ messages, example }: Finding, style: StyleDetail): number {
  if (messages?.summary.id === 'style.hides') return STYLE_RANKS.hides;
  const names = reachOf(style);
  // A shorthand such as `border` may have changed only its colour, and then its box is as it was.
  const paints = (name: string) => PAINTS.test(name) || (/^border/.test(name) && example?.displacedBy === 0);
  if (names.length ? names.every(paints) : !example?.displacedBy) return RANKS.style;
  const arranges = names.some((name) => ARRANGES.test(name));
  if (arranges && movesMuch(example)) return STYLE_RANKS.collapses;
  return arranges || movesMuch(example) ? STYLE_RANKS.rearranges : STYLE_RANKS.spaces;
}

function rankOf(finding: Finding): number {
  const { kind, breakage, style } = finding;
  if (breakage) return RANKS.breakage;
  return kind === 'style' && style ? styleRank(finding, style) : (RANKS[kind] ?? 0);
}

/** Lower is worse. Of two layouts that moved much, the one that moved more is. */
function harmOf(finding: Finding): number {
  const rank = rankOf(finding);
  const isLayout = rank === STYLE_RANKS.collapses || rank === STYLE_RANKS.rearranges;
  const px = isLayout && movesMuch(finding.example) ? (finding.example?.displacedBy ?? 0) : 0;
  return rank - px / (px + 1);
}

const worstOf = (finding: Finding) =>
  membersOf(finding).reduce((worst, member) => Math.min(worst, harmOf(member)), Number.POSITIVE_INFINITY);

/** The number of pages only breaks ties. */
export const byHarm = (a: Finding, b: Finding) => worstOf(a) - worstOf(b) || b.pages.length - a.pages.length;
