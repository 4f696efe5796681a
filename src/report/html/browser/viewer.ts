// Takes the place of a page's three plain screenshots.
import type { Box } from '../../../model/geometry.ts';
import { Bands } from './bands.ts';
import { all, fromTemplate, one } from './dom.ts';
import { Panes } from './panes.ts';
import { prefer, preference } from './preferences.ts';
import { Slider } from './slider.ts';

const MODES = ['side', 'slider', 'overlay'] as const;
type Mode = (typeof MODES)[number];

const SCALES = [0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4];
/** Where a page fits only smaller than this, as on a phone, it opens enlarged on its first region. */
const LEGIBLE = { below: 0.3, scale: 0.5 };

const boxOf = ({ x, y, width, height }: SVGRectElement): Box => ({
  x: x.baseVal.value,
  y: y.baseVal.value,
  width: width.baseVal.value,
  height: height.baseVal.value,
});

export class Viewer {
  private readonly root = fromTemplate('viewer');
  private readonly frames: Record<'production' | 'test' | 'diff', HTMLElement>;
  private readonly outlines: SVGSVGElement;
  private readonly regions: SVGRectElement[];
  /** The regions as they lie in test's picture. */
  private readonly places: Box[];
  private readonly plain: Bands;
  private readonly level: Bands;
  private bands: Bands;
  private readonly panes: Panes;
  private readonly slider: Slider;
  private region = 0;
  /** Absent while the page fits the width. */
  private scale?: number;

  constructor(shots: HTMLElement) {
    const frame = (name: string) => one(`[data-shot="${name}"]`, shots);
    this.frames = { production: frame('production'), test: frame('test'), diff: frame('diff') };
    this.outlines = one('.outlines', shots);
    this.outlines.remove();
    this.regions = all('rect', this.outlines);
    this.places = this.regions.map(boxOf);
    const { width, height } = this.outlines.viewBox.baseVal;
    const { levels, heights } = JSON.parse(shots.dataset.levels ?? '{}');
    this.plain = new Bands([], { production: height, test: height });
    this.level = levels ? new Bands(levels, heights) : this.plain;
    this.bands = this.plain;
    this.panes = new Panes(this.root, width);
    this.slider = new Slider(this.root, this.panes);
    shots.replaceWith(this.root);
    one('.regions', this.root).hidden = this.regions.length === 0;
    this.listen();
    this.arrange(MODES.find((mode) => mode === preference('mode')) ?? 'side');
    if (this.regions.length && this.panes.fittingScale < LEGIBLE.below) this.scale = LEGIBLE.scale;
    this.draw({ x: 0, y: 0, width: 0, height: 0 });
    this.jump(0);
  }

  /** Pages that are opened later start in this mode too. */
  choose(mode: Mode) {
    const spot = this.spot();
    const y = this.bands.raised('test', spot.y);
    prefer('mode', mode);
    this.arrange(mode);
    this.draw({ ...spot, y: this.bands.lowered('test', y) });
  }

  jump(by: number) {
    const { length } = this.regions;
    if (!length) return;
    this.region = (this.region + by + length) % length;
    for (const [index, rect] of this.regions.entries()) rect.classList.toggle('current', index === this.region);
    one('.regions output', this.root).textContent = `${this.region + 1} / ${length}`;
    this.draw(this.regionBox());
  }

  zoom(direction: 1 | -1) {
    const { scale, fittingScale } = this.panes;
    const larger = SCALES.find((each) => each > scale * 1.1) ?? scale;
    const smaller = SCALES.findLast((each) => each < scale / 1.1) ?? scale;
    const next = direction > 0 ? larger : smaller;
    const spot = this.spot();
    const passesFit = (scale - fittingScale) * (next - fittingScale) < 0;
    this.scale = passesFit ? undefined : next;
    this.draw(spot);
  }

  fit() {
    this.scale = undefined;
    this.draw();
  }

  private arrange(mode: Mode) {
    const { production, test, diff } = this.frames;
    const bands = mode === 'side' ? this.level : this.plain;
    this.bands = bands;
    this.placeOutlines();
    const layers = {
      side: () => [bands.pieces('production', production), [...bands.pieces('test', test), this.outlines]],
      slider: () => [[test, production, this.outlines]],
      overlay: () => [[diff, this.outlines]],
    };
    this.root.dataset.mode = mode;
    this.panes.fill(bands.height, layers[mode]());
    for (const button of all('.modes button', this.root))
      button.setAttribute('aria-pressed', String(button.dataset.do === mode));
  }

  private placeOutlines() {
    const { bands } = this;
    this.outlines.viewBox.baseVal.height = bands.height;
    for (const [index, { y, height }] of this.places.entries()) {
      const [top, end] = [bands.lowered('test', y), bands.lowered('test', y + height)];
      this.regions[index]?.setAttribute('y', String(top));
      this.regions[index]?.setAttribute('height', String(end - top));
    }
  }

  private draw(spot = this.spot()) {
    this.panes.show(spot, this.scale ?? this.panes.fittingScale);
    this.slider.draw();
    one('.zoom output', this.root).textContent = `${Math.round(100 * this.panes.scale)}%`;
  }

  /** What stays in the middle: the current region, unless the reader has scrolled away from it. */
  private spot(): Box {
    const region = this.regionBox();
    return region && this.panes.shows(region) ? region : this.panes.middle;
  }

  private regionBox(): Box | undefined {
    return this.regions[this.region]?.getBBox();
  }

  private listen() {
    const actions: Record<string, () => void> = {
      ...Object.fromEntries(MODES.map((mode) => [mode, () => this.choose(mode)])),
      previous: () => this.jump(-1),
      next: () => this.jump(1),
      out: () => this.zoom(-1),
      in: () => this.zoom(1),
      fit: () => this.fit(),
    };
    for (const [name, action] of Object.entries(actions))
      one(`[data-do="${name}"]`, this.root).addEventListener('click', action);
    for (const canvas of all('.canvas', this.root)) this.dragWithMouse(canvas);
    let width = this.root.offsetWidth;
    new ResizeObserver(() => {
      if (!this.root.offsetWidth || this.root.offsetWidth === width) return;
      width = this.root.offsetWidth;
      requestAnimationFrame(() => this.draw());
    }).observe(this.root);
  }

  /** A finger scrolls by itself. */
  private dragWithMouse(canvas: HTMLElement) {
    const drag = ({ pointerId, clientX, movementX, movementY }: PointerEvent) => {
      if (!canvas.hasPointerCapture(pointerId)) return;
      if (this.root.dataset.mode === 'slider') this.slider.moveTo(clientX);
      else canvas.parentElement?.scrollBy(-movementX, -movementY);
    };
    canvas.addEventListener('pointermove', drag);
    canvas.addEventListener('pointerdown', (event) => {
      if (event.pointerType !== 'mouse' || event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      drag(event);
    });
    canvas.addEventListener('dragstart', (event) => event.preventDefault());
  }
}
