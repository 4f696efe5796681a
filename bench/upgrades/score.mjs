import { acts } from './causes.mjs';

const TARGET_SHARE = 0.95;

function shareRemoved(pages, field) {
  const sum = (stage) => pages.reduce((total, page) => total + page[stage][field], 0);
  return 1 - sum('left') / sum('differing');
}

export function score({ findings, pages, edits, controls }) {
  const causes = findings.filter(({ word }) => word);
  const counts = {
    causes: causes.length,
    acting: causes.filter(acts).length,
    untested: causes.filter(({ style }) => style.untested).length,
    removed: shareRemoved(pages, 'count'),
    clearRemoved: shareRemoved(pages, 'clear'),
    failing: edits.filter(({ fails }) => fails).length,
    passing: controls.filter(({ fails }) => !fails).length,
  };
  const met =
    counts.acting === counts.causes &&
    counts.clearRemoved >= TARGET_SHARE &&
    counts.failing === edits.length &&
    counts.passing === controls.length;
  return { ...counts, met };
}
