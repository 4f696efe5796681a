// One red digit is lost in a scaled-down page, so the regions get frames. The viewer jumps from frame to frame.
import { area, type Box, inflate, overlaps, union } from '../../model/geometry.ts';

const MARGIN = 8;
/** Frames this near to each other read as one place. */
const NEAR = 24;

/** Around the `limit` largest regions, from the top of the page down. */
export function framesAround(regions: Box[], limit: number): Box[] {
  let frames: Box[] = [];
  for (const region of regions.toSorted((a, b) => area(b) - area(a)).slice(0, limit)) {
    let frame = inflate(region, MARGIN);
    for (let count = -1; count !== frames.length; ) {
      const reach = inflate(frame, NEAR);
      count = frames.length;
      frame = frames.filter((other) => overlaps(reach, other)).reduce(union, frame);
      frames = frames.filter((other) => !overlaps(reach, other));
    }
    frames.push(frame);
  }
  return frames.sort((a, b) => a.y - b.y || a.x - b.x);
}
