// What a CDN or a minifier did, as it is listed among the differences set aside.
import { entries } from '../template.ts';

export const evenedOut = entries({
  'aside.rendition': {
    en: 'the encoding or resolution of the picture in {element}',
    ja: '{element} の画像の圧縮形式または解像度',
  },
  'aside.rounding': {
    en: 'the rounding of lengths, from {element} on (boxes: {count})',
    ja: '{element} 以降の長さの丸め（{count} か所）',
  },
});
