import { acts } from './causes.mjs';

const TARGET_SHARE = 0.95;

const sum = (items, field) => items.reduce((total, item) => total + item[field], 0);

export function score({ findings, pages, edits, controls }) {
  const causes = findings.filter(({ word }) => word);
  const counts = {
    causes: causes.length,
    acting: causes.filter(acts).length,
    untested: causes.filter(({ style }) => style.untested).length,
    removed: 1 - sum(pages, 'left') / sum(pages, 'differing'),
    failing: edits.filter(({ fails }) => fails).length,
    passing: controls.filter(({ fails }) => !fails).length,
  };
  const met =
    counts.acting === counts.causes &&
    counts.removed >= TARGET_SHARE &&
    counts.failing === edits.length &&
    counts.passing === controls.length;
  return { ...counts, met };
}
