// The line between production and test. It keeps its place in the window while the pictures scroll beneath it.
import { one } from './dom.ts';
import type { Panes } from './panes.ts';

export class Slider {
  private readonly input: HTMLInputElement;

  constructor(
    private readonly root: HTMLElement,
    private readonly panes: Panes,
  ) {
    this.input = one('.divider input', root);
    this.input.addEventListener('input', () => this.draw());
    panes.first.addEventListener('scroll', () => this.draw());
  }

  moveTo(clientX: number) {
    const { left, width } = one('.divider', this.root).getBoundingClientRect();
    this.input.valueAsNumber = (100 * (clientX - left)) / width;
    this.draw();
  }

  draw() {
    const { first, canvas } = this.panes;
    const span = Math.min(first.clientWidth, canvas.offsetWidth);
    const at = (span * this.input.valueAsNumber) / 100;
    const lengths = { start: canvas.offsetLeft, span, at, cut: first.scrollLeft + at };
    for (const [name, length] of Object.entries(lengths)) this.root.style.setProperty(`--${name}`, `${length}px`);
  }
}
