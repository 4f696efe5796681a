// Two windows on pictures of one size, which scroll and zoom as one. Places are in the pixels of the compared page.
import { type Box, overlaps } from '../../../model/geometry.ts';
import { all, one } from './dom.ts';

const EDGE = 16;

export class Panes {
  scale = 1;
  readonly first: HTMLElement;
  readonly canvas: HTMLElement;
  private readonly panes: HTMLElement[];
  /** Where each pane was put by us, to tell the echo of that from the reader's scrolling. */
  private readonly placed = new Map<HTMLElement, string>();

  constructor(
    private readonly root: HTMLElement,
    private readonly width: number,
  ) {
    this.panes = all('.pane', root);
    this.first = one('.pane', root);
    this.canvas = one('.canvas', root);
    for (const pane of this.panes) pane.addEventListener('scroll', () => this.follow(pane));
  }

  fill(height: number, layers: Element[][]) {
    this.root.style.setProperty('--ratio', `${this.width} / ${height}`);
    for (const [index, pane] of this.panes.entries()) one('.canvas', pane).replaceChildren(...(layers[index] ?? []));
  }

  /** A picture is never enlarged to fit. */
  get fittingScale(): number {
    return Math.min(1, this.first.clientWidth / this.width);
  }

  get middle(): Box {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.first;
    const across = Math.min(clientWidth, this.canvas.offsetWidth);
    return {
      x: (scrollLeft + across / 2) / this.scale,
      y: (scrollTop + clientHeight / 2) / this.scale,
      width: 0,
      height: 0,
    };
  }

  shows(box: Box): boolean {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.first;
    const [left, top] = [scrollLeft / this.scale, scrollTop / this.scale];
    return overlaps(box, { x: left, y: top, width: clientWidth / this.scale, height: clientHeight / this.scale });
  }

  /** Puts the box in the middle, or its beginning in view where it is too large for that. */
  show({ x, y, width, height }: Box, scale: number) {
    this.scale = scale;
    this.root.style.setProperty('--width', `${Math.floor(this.width * scale)}px`);
    this.root.classList.toggle('enlarged', scale >= 2);
    const offset = (start: number, length: number, room: number) =>
      start * scale - Math.max(EDGE, (room - length * scale) / 2);
    const [left, top] = [offset(x, width, this.first.clientWidth), offset(y, height, this.first.clientHeight)];
    for (const pane of this.panes) this.place(pane, left, top);
  }

  private follow(leader: HTMLElement) {
    if (this.placed.get(leader) === positionOf(leader)) return;
    this.placed.delete(leader);
    for (const pane of this.panes) if (pane !== leader) this.place(pane, leader.scrollLeft, leader.scrollTop);
  }

  private place(pane: HTMLElement, left: number, top: number) {
    pane.scrollTo(left, top);
    this.placed.set(pane, positionOf(pane));
  }
}

const positionOf = ({ scrollLeft, scrollTop }: HTMLElement) => `${scrollLeft} ${scrollTop}`;
