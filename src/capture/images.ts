// Has the open page decode its images from the bytes that it was sent, since it may not read those of another origin.
import type { Frame } from 'playwright-core';
import type { Size } from '../model/geometry.ts';
import type { DecodedImage, ImageSlot, ShownImage } from '../model/images.ts';
import type { Tab } from './tab.ts';

export async function shownImages(tab: Tab, frame: Frame, keys: number[]): Promise<ShownImage[][]> {
  const found = (await tab.tryIn(frame, 'readImages', keys)) ?? [];
  const named = found.map((images) =>
    Promise.all(images.map(async ({ url, ...image }) => ({ ...image, digest: await tab.resources.digest(url) }))),
  );
  return tab.bounded(Promise.all(named));
}

export async function decodedImage(
  tab: Tab,
  frame: Frame,
  key: number,
  slot: ImageSlot,
  size?: Size,
): Promise<DecodedImage | undefined> {
  const url = (await tab.tryIn(frame, 'readImages', [key]))?.[0]?.find((image) => image.slot === slot)?.url;
  const bytes = url && (await tab.bounded(tab.resources.bitmapFile(url)));
  if (!bytes) return undefined;
  // Browsers tell the format of a bitmap by its bytes.
  const file = `data:image/png;base64,${bytes.toString('base64')}`;
  const decoded = await tab.tryIn(frame, 'decodeImage', key, slot, file, size);
  return decoded && { ...decoded, file };
}
