// Numbers and times as every language here writes them.
import type { Size } from '../model/geometry.ts';

export const figure = new Intl.NumberFormat('en-US').format;
export const plural = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

export const utcMinute = (time: string) => time.replace(/T(\d\d:\d\d)[\d:.]*Z$/, ' $1 UTC');

export const size = ({ width, height }: Size) => `${figure(width)} × ${figure(height)} px`;

/** Never rounds a real difference down to nothing. */
export const percent = (ratio: number) =>
  ratio > 0 && ratio < 0.0001 ? '<0.01%' : `${Number((100 * ratio).toFixed(2))}%`;
