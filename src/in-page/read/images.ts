// Finds and decodes the image files that an element shows.
import { premultiply, resample } from '../../compare/pixels/resample.ts';
import { area, type Size } from '../../model/geometry.ts';
import { type ImageSlot, wholePixels } from '../../model/images.ts';
import { domNodes } from './node-keys.ts';

const MAX_PIXELS = { file: 40_000_000, drawn: 6_000_000 };

/** Splits a computed value at the commas that lie outside brackets and strings. */
export function layersOf(value: string): string[] {
  const layers = [''];
  let depth = 0;
  for (const [part] of value.matchAll(/"(?:[^"\\]|\\.)*"|[(),]|[^"(),]+/g)) {
    depth += Number(part === '(') - Number(part === ')');
    if (part === ',' && !depth) layers.push('');
    else layers[layers.length - 1] += part;
  }
  return layers.map((layer) => layer.trim());
}

const urlIn = (layer: string) => /^url\("(.*)"\)$/.exec(layer)?.[1];

function imagesOf(element: Element): { slot: ImageSlot; url: string; layers: string }[] {
  const style = getComputedStyle(element);
  const all = layersOf(style.backgroundImage);
  const layers = all.map((layer) => (layer.includes('url(') ? 'url' : layer)).join();
  const own = (slot: ImageSlot, url?: string) => (url ? [{ slot, url, layers: '' }] : []);
  return [
    ...own('content', element instanceof HTMLImageElement && style.content === 'normal' ? element.currentSrc : ''),
    ...own('poster', element instanceof HTMLVideoElement ? element.poster : ''),
    ...all.flatMap((layer, slot) => own(slot, urlIn(layer))).map((image) => ({ ...image, layers })),
  ];
}

export const readImages = (keys: number[]) =>
  keys.map((key) => {
    const element = domNodes[key];
    return element instanceof Element ? imagesOf(element) : [];
  });

/** `fit` is a value of `object-fit`, or one layer's `background-size`. */
function fitted(natural: Size, box: Size, fit: string): Size {
  const times = (scale: number) => ({ width: natural.width * scale, height: natural.height * scale });
  const scales = [box.width / natural.width, box.height / natural.height];
  if (fit === 'fill') return box;
  if (fit === 'cover') return times(Math.max(...scales));
  if (fit === 'contain') return times(Math.min(...scales));
  if (fit === 'scale-down') return times(Math.min(1, ...scales));
  const [width, height] = fit.split(' ').map((length, axis) => {
    const whole = axis ? box.height : box.width;
    return Number.parseFloat(length) * (length.endsWith('%') ? whole / 100 : 1);
  });
  if (width && height) return { width, height };
  return times(width ? width / natural.width : height ? height / natural.height : 1);
}

function drawnSize(element: Element, slot: ImageSlot, natural: Size): Size {
  const style = getComputedStyle(element);
  const { width, height } = element.getBoundingClientRect();
  const edges = typeof slot === 'number' ? ['border-*-width'] : ['border-*-width', 'padding-*'];
  const inset = (...sides: string[]) =>
    sides
      .flatMap((side) => edges.map((edge) => style.getPropertyValue(edge.replace('*', side))))
      .reduce((sum, length) => sum + Number.parseFloat(length), 0);
  const sizes = layersOf(style.backgroundSize);
  const fit = typeof slot === 'number' ? (sizes[slot % sizes.length] ?? '') : style.objectFit;
  return fitted(natural, { width: width - inset('left', 'right'), height: height - inset('top', 'bottom') }, fit);
}

function base64Of(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

/** At the size at which it is drawn, unless given one. It throws if the page's policy forbids `data:` images. */
export async function decodeImage(key: number, slot: ImageSlot, file: string, at?: Size) {
  const element = domNodes[key] as Element;
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: file }));
  const size = { width: image.naturalWidth, height: image.naturalHeight };
  const { naturalWidth, naturalHeight } = slot === 'content' ? (element as HTMLImageElement) : image;
  const drawn = drawnSize(element, slot, { width: naturalWidth, height: naturalHeight });
  const context = new OffscreenCanvas(size.width, size.height).getContext('2d', { willReadFrequently: true });
  if (!context || area(size) > MAX_PIXELS.file || !(area(drawn) <= MAX_PIXELS.drawn)) return undefined;
  context.drawImage(image, 0, 0);
  const data = new Uint8Array(context.getImageData(0, 0, size.width, size.height).data.buffer);
  const picture = resample(premultiply({ ...size, data }), at ?? wholePixels(drawn));
  return { size, naturalWidth, drawn, pixels: base64Of(picture.data) };
}
