import { keyOf } from './node-keys.ts';
import { placed, viewportBox } from './page-box.ts';

/** Where a frame's document shows in this one. */
export function describeFrame(owner: HTMLIFrameElement) {
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(owner);
  const px = Number.parseFloat;
  const { x, y } = placed(owner.getBoundingClientRect(), viewportBox());
  const window = {
    x: x + owner.clientLeft + px(paddingLeft),
    y: y + owner.clientTop + px(paddingTop),
    width: owner.clientWidth - px(paddingLeft) - px(paddingRight),
    height: owner.clientHeight - px(paddingTop) - px(paddingBottom),
  };
  return { key: keyOf(owner), window, foreign: !owner.contentDocument };
}
