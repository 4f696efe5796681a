// Photographs the whole page without resizing the viewport, which would change `100vh` and wake resize handlers.

import { say } from '../messages/message.ts';
import { area, type Box, bottom, boxOf, intersection, roundOut, type Size, shift } from '../model/geometry.ts';
import type { Screenshot, Strip } from '../model/snapshot.ts';
import { CaptureFailure } from './failure.ts';
import type { Placement } from './frames.ts';
import type { Tab } from './tab.ts';

const MAX_PIXELS = 100_000_000;
const MAX_WIDTH = 16_000;
/** The PNG of a single strip goes into the report as it is. */
const ONE_STRIP_PIXELS = 12_000_000;
/** The browser holds several copies of a strip at once. */
const STRIP_PIXELS = 3_000_000;
/** Chromium paints nothing past 16,384 px of one capture. */
const MAX_STRIP_HEIGHT = 16_000;

export async function shoot(tab: Tab, box: Box): Promise<Strip> {
  const { viewAt } = tab;
  if (!tab.cdp) {
    const options = { clip: box, fullPage: !viewAt, scale: 'css', caret: 'initial', timeout: 0 } as const;
    return { x: box.x, y: box.y, png: await tab.bounded(tab.page.screenshot(options)) };
  }
  // A change of style can make new layers. If they come in the same frame as the picture, they may be left out of it.
  // Each strip needs the wait: without it, a tall virtual list got false findings.
  await tab.call('painted');
  const clip = { ...shift(box, viewAt?.x ?? 0, viewAt?.y ?? 0), scale: 1 };
  // The browser is started so that it paints past the window. `captureBeyondViewport` would lay the page out twice more.
  const { data } = await tab.bounded(tab.cdp.send('Page.captureScreenshot', { clip, optimizeForSpeed: true }));
  return { x: box.x, y: box.y, png: Buffer.from(data, 'base64') };
}

/** Scrolls to each frame of another origin, as only then is it painted. */
async function shootForeignFrames(tab: Tab, frames: Placement[], size: Size): Promise<Strip[]> {
  const { height } = tab.viewport;
  const strips: Strip[] = [];
  for (const { frame, window, foreign } of frames) {
    if (!foreign || !window || bottom(window) <= height) continue;
    const box = intersection(roundOut(window), boxOf(size));
    // Aims at the lower part of the viewport, clear of a sticky header.
    const stride = Math.floor(height * 0.6);
    for (let y = box.y; y < bottom(box); y += stride) {
      const top = await tab.call('lookAt', y - height * 0.25);
      await tab.tryIn(frame, 'painted');
      const part = intersection(
        { ...box, y, height: Math.min(stride, bottom(box) - y) },
        { ...boxOf(size), y: top, height },
      );
      if (area(part)) strips.push(await shoot(tab, part));
    }
  }
  if (strips.length) await tab.call('lookAt', 0);
  return strips;
}

export async function takeScreenshot(tab: Tab, size: Size, frames: Placement[]): Promise<Screenshot> {
  if (area(size) > MAX_PIXELS || size.width > MAX_WIDTH) {
    throw new CaptureFailure(
      say('failure.large-picture', { side: tab.side, width: size.width, height: size.height, widest: MAX_WIDTH }),
    );
  }
  const pixels = area(size) > ONE_STRIP_PIXELS ? STRIP_PIXELS : ONE_STRIP_PIXELS;
  const stride = Math.min(MAX_STRIP_HEIGHT, Math.floor(pixels / size.width));
  const strips: Strip[] = [];
  for (let y = 0; y < size.height; y += stride) {
    strips.push(await shoot(tab, { x: 0, y, width: size.width, height: Math.min(stride, size.height - y) }));
  }
  return { ...size, strips: [...strips, ...(tab.viewAt ? [] : await shootForeignFrames(tab, frames, size))] };
}
