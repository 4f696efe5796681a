import type { Viewport } from '../../model/target.ts';
import { didYouMean } from './nearest.ts';
import { ValueError } from './values.ts';

export const NAMED_VIEWPORTS: readonly Viewport[] = [
  { name: 'desktop', width: 1280, height: 720, mobile: false },
  { name: 'tablet', width: 768, height: 1024, mobile: true },
  { name: 'mobile', width: 390, height: 844, mobile: true },
];

const SHORTEST_SIDE = 100;
const LONGEST_SIDE = 7680;

export function parseViewport(written: string): Viewport {
  const name = written.normalize('NFKC').toLowerCase();
  const named = NAMED_VIEWPORTS.find((viewport) => viewport.name === name);
  if (named) return named;

  const size = /^(\d+)\s*[x×]\s*(\d+)$/.exec(name);
  if (!size) {
    const meant = didYouMean(
      name,
      NAMED_VIEWPORTS.map((viewport) => viewport.name),
    );
    throw new ValueError(`is not a viewport. Use desktop, tablet, mobile or a size such as 1440x900.${meant}`);
  }
  const [width, height] = [Number(size[1]), Number(size[2])];
  if (Math.min(width, height) < SHORTEST_SIDE || Math.max(width, height) > LONGEST_SIDE) {
    throw new ValueError(`must be ${SHORTEST_SIDE} to ${LONGEST_SIDE} pixels each way.`);
  }
  return { name: `${width}x${height}`, width, height, mobile: false };
}
