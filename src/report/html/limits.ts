/** Findings past this many are in report.json only. */
export const MAX_FINDINGS = 1000;

/** Of one edit. */
export const MAX_MEMBERS = 200;

/** In characters. */
export const WIDTH = { text: 1000, context: 120, label: 160 };

/** How long each of `lists` lists may be, so that together they stay a size that a browser opens at once. */
export const shareOfRows = (lists: number) => Math.min(2000, Math.max(10, Math.floor(20_000 / lists)));

export const MAX_SET_ASIDE_CROPS = 50;
