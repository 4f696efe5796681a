// Runs a frozen page's time on, to see what its scripts animate, or to bring some of that to a later frame.
import type { CatchUp, Film, Track } from '../model/film.ts';
import { fireTimer, lastChangeByTimer } from './advance.ts';
import { currentRoots } from './changes.ts';
import { countFramesFromStart, moveTo, nextDue, pageTime } from './clock.ts';
import { digest } from './digest.ts';
import { canvasDigest } from './read/drawings.ts';
import { keyOf } from './read/node-keys.ts';
import { realNow } from './real-time.ts';
import { queryAll } from './tree.ts';

/** Long enough for two turns of a slow slider. */
const FILM = { ms: 12_000, instants: 300, realMs: 3000, tracks: 2000 };
const RECENT_MS = 10_000;
const FRAME_DUE_MS = 200;
const ALL_CHANGES = { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true };
const BITMAP = '#bitmap';

const canvases = () => queryAll<HTMLCanvasElement>('canvas', currentRoots());

/** Drawing on a canvas is not watched, so there a timer that is soon due is reason enough. */
export function mayAnimate(): boolean {
  const wait = nextDue() - pageTime();
  if (wait > RECENT_MS) return false;
  return pageTime() - lastChangeByTimer() <= RECENT_MS || (wait <= FRAME_DUE_MS && canvases().length > 0);
}

const aspectOf = ({ type, attributeName }: MutationRecord) => attributeName ?? `#${type}`;

function read(node: Node, aspect: string): string {
  if (aspect === BITMAP) return canvasDigest(node as HTMLCanvasElement) ?? '';
  if (!(node instanceof Element)) return digest(node.textContent ?? '');
  return digest(aspect === '#childList' ? node.innerHTML : (node.getAttribute(aspect) ?? '\0'));
}

function placeOf(node: Node): string {
  const alike = [...(node.parentNode?.childNodes ?? [])].filter(({ nodeName }) => nodeName === node.nodeName);
  return `${node.nodeName}${alike.indexOf(node as ChildNode)}`;
}

function pathOf(node: Node): string {
  const parent = node.parentNode ?? (node instanceof ShadowRoot ? node.host : undefined);
  return parent ? `${pathOf(parent)}/${placeOf(node)}` : '';
}

const trackPath = (node: Node, aspect: string) => digest(`${pathOf(node)} ${aspect}`);

/** Gives what changed at each instant up to `ms` from now, for as long as the caller goes on. */
async function* runOn(ms: number): AsyncGenerator<MutationRecord[]> {
  const end = pageTime() + ms;
  const records: MutationRecord[] = [];
  const observer = new MutationObserver((more) => {
    for (const record of more) records.push(record);
  });
  for (const root of currentRoots()) observer.observe(root, ALL_CHANGES);
  try {
    while (nextDue() <= end) {
      moveTo(nextDue());
      while (nextDue() <= pageTime()) await fireTimer();
      yield records.splice(0);
    }
    moveTo(end);
  } finally {
    observer.disconnect();
  }
}

/** The page is of no use for comparing afterwards. */
export async function readFilm(ownFrames: boolean): Promise<Film> {
  countFramesFromStart(ownFrames);
  const [start, realEnd] = [pageTime(), realNow() + FILM.realMs];
  const bitmaps = new Map(canvases().map((canvas) => [canvas as Node, read(canvas, BITMAP)]));
  const byNode = new Map<Node, Map<string, Track>>();
  const tracks: Track[] = [];

  function look(node: Node, aspect: string) {
    const element = node instanceof Element ? node : (node.parentElement ?? (node as ShadowRoot).host);
    let track = byNode.get(node)?.get(aspect);
    if (!element?.isConnected || (!track && tracks.length >= FILM.tracks)) return;
    const value = read(node, aspect);
    if (value === (track?.changes.at(-1)?.[1] ?? bitmaps.get(node))) return;
    if (!track) {
      // The shapes of a drawing are listed under it.
      const key = keyOf(element.closest('svg') ?? element);
      track = { name: digest(`${node.nodeName} ${aspect}`), path: trackPath(node, aspect), element: key, changes: [] };
      byNode.set(node, (byNode.get(node) ?? new Map()).set(aspect, track));
      tracks.push(track);
    }
    track.changes.push([pageTime() - start, value]);
  }

  let instants = 0;
  for await (const records of runOn(FILM.ms)) {
    for (const record of records) look(record.target, aspectOf(record));
    for (const canvas of bitmaps.keys()) look(canvas, BITMAP);
    if (++instants >= FILM.instants || realNow() > realEnd) break;
  }
  const nodeOf = new Map([...byNode].flatMap(([node, own]) => [...own.values()].map((track) => [track, node])));
  const follows = (a: Track, b: Track) =>
    (nodeOf.get(a) as Node).compareDocumentPosition(nodeOf.get(b) as Node) & Node.DOCUMENT_POSITION_PRECEDING;
  return { length: pageTime() - start, tracks: tracks.sort((a, b) => (follows(a, b) ? 1 : -1)) };
}

function undo({ type, target, attributeName, attributeNamespace, oldValue }: MutationRecord) {
  if (type === 'characterData') target.nodeValue = oldValue;
  if (!(target instanceof Element) || !attributeName) return;
  if (oldValue === null) target.removeAttributeNS(attributeNamespace, attributeName);
  // A Content-Security-Policy may refuse the attribute.
  else if (attributeName === 'style') (target as HTMLElement).style.cssText = oldValue;
  else target.setAttributeNS(attributeNamespace, attributeName, oldValue);
}

function undoChildren({ target, addedNodes, removedNodes, nextSibling }: MutationRecord) {
  for (const node of addedNodes) if (node.parentNode === target) target.removeChild(node);
  for (const node of removedNodes) target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
}

export async function catchUp({ ms, paths, ownFrames }: CatchUp) {
  countFramesFromStart(ownFrames);
  const isHeld = (node: Node, aspect: string) => !paths.includes(trackPath(node, aspect));
  const bitmaps = canvases()
    .filter((canvas) => isHeld(canvas, BITMAP) && canvasDigest(canvas))
    .map((canvas) => canvas.getContext('2d') as CanvasRenderingContext2D)
    .map((context) => ({ context, image: context.getImageData(0, 0, context.canvas.width, context.canvas.height) }));
  const unwanted: MutationRecord[] = [];
  for await (const records of runOn(ms))
    for (const record of records) if (isHeld(record.target, aspectOf(record))) unwanted.push(record);
  for (const record of unwanted.reverse()) (record.type === 'childList' ? undoChildren : undo)(record);
  for (const { context, image } of bitmaps) context.putImageData(image, 0, 0);
}
