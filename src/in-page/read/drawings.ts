// What inline SVGs and canvases are made of.
import type { Shape } from '../../model/snapshot.ts';
import { digest } from '../digest.ts';
import { domNodes } from './node-keys.ts';

const MAX_SHAPES = 20_000;

/** Names and references change in a refactor without changing the drawing. */
const UNSEEN_ATTRIBUTE = /^(class|id|role|xmlns|aria-|data-)/;

function markupOf(element: Element, depth = 0): string {
  const attributes = [...element.attributes]
    .filter(({ name }) => !UNSEEN_ATTRIBUTE.test(name))
    .map(({ name, value }) => `${name}=${value.replace(/#[\w-]+\)/, ')')}`);
  const target = element instanceof SVGUseElement && depth < 3 && element.href.baseVal.startsWith('#');
  const used = target && document.getElementById(element.href.baseVal.slice(1));
  const inside = used
    ? markupOf(used, depth + 1)
    : [...element.children].map((child) => markupOf(child, depth)).join('');
  return `<${element.localName} ${attributes.sort().join(' ')}>${inside}`;
}

export const drawingDigest = (drawing: SVGSVGElement) => digest(markupOf(drawing));

/** Nothing unless it is a 2D canvas whose pixels may be read. */
export function canvasDigest(canvas: HTMLCanvasElement): string | undefined {
  try {
    const image = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
    return image && digest(new Uint32Array(image.data.buffer));
  } catch {
    return undefined;
  }
}

export const shapesIn = (drawing: Element) => [...drawing.querySelectorAll('*')].slice(0, MAX_SHAPES);

export const readShapes = (keys: number[]): Shape[][] =>
  keys.map((key) =>
    shapesIn(domNodes[key] as Element).map((shape) => ({
      tag: shape.localName,
      attributes: Object.fromEntries([...shape.attributes].map(({ name, value }) => [name, value])),
      holdsText: shape.matches('text, text *, foreignObject, foreignObject *, :has(text, foreignObject)'),
    })),
  );
