// How well text stands out, read from the picture, so that images, gradients and opacity all count.
import { type Box, bottom, boxOf, intersection, right, roundOut } from '../model/geometry.ts';
import type { Picture } from '../model/snapshot.ts';
import { eachRun, rowAt } from './pixels/rows.ts';

/** The start of a long run stands for all of it. */
const SAMPLE = { width: 400, height: 60 };

const LINEAR = Float64Array.from({ length: 256 }, (_, channel) =>
  channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
);
const linear = (channel: number) => LINEAR[channel] as number;

const luminance = (rgb: number) =>
  0.2126 * linear(rgb & 255) + 0.7152 * linear((rgb >> 8) & 255) + 0.0722 * linear(rgb >> 16);

/** WCAG's ratio, from 1 to 21, between the commonest colour in the box and the one that differs most from it. */
export function contrastIn(picture: Picture, box: Box): number | undefined {
  const start = { ...box, width: Math.min(box.width, SAMPLE.width), height: Math.min(box.height, SAMPLE.height) };
  const part = intersection(roundOut(start), boxOf(picture));
  const counts = new Map<number, number>();
  const count = (colour: number, from: number, to: number) => counts.set(colour, (counts.get(colour) ?? 0) + to - from);
  for (let y = part.y; y < bottom(part) && part.width; y++) eachRun(rowAt(picture, y), part.x, right(part), count);
  if (!counts.size) return undefined;
  const [commonest] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most));
  const ground = luminance(commonest) + 0.05;
  return [...counts.keys()].reduce((best, rgb) => {
    const ink = luminance(rgb) + 0.05;
    return Math.max(best, ink / ground, ground / ink);
  }, 1);
}
