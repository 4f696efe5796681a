import { placed, viewportBox } from './page-box.ts';
import { domNodes } from './snapshot.ts';

/** Where a frame's document shows in this one, if its element is in the last snapshot. */
export function describeFrame(owner: HTMLIFrameElement) {
  const index = domNodes.indexOf(owner);
  if (index < 0) return undefined;
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(owner);
  const px = Number.parseFloat;
  const { x, y } = placed(owner.getBoundingClientRect(), viewportBox());
  const window = {
    x: x + owner.clientLeft + px(paddingLeft),
    y: y + owner.clientTop + px(paddingTop),
    width: owner.clientWidth - px(paddingLeft) - px(paddingRight),
    height: owner.clientHeight - px(paddingTop) - px(paddingBottom),
  };
  return { index, window, foreign: !owner.contentDocument };
}
