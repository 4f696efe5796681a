// Decides which pictures travel inside the report, and shows each one from wherever it is.
import { createHash } from 'node:crypto';
import type { Size } from '../../model/geometry.ts';
import type { Report } from '../../model/report.ts';
import { setAsideGroups } from '../set-aside.ts';
import { sortFindings } from '../tally.ts';
import { MAX_FINDINGS, MAX_MEMBERS, MAX_SET_ASIDE_CROPS } from './limits.ts';
import { html, Markup } from './markup.ts';
import { type HtmlWords, htmlWordsOf } from './words.ts';

export type ReadImage = (relativePath: string) => Buffer | undefined;

export const IMAGE_BUDGET = 20_000_000;
/** After this many sets that did not fit, the budget counts as spent and no more files are read. */
const MAX_MISFITS = 10;
const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

interface Picture extends Size {
  hash: string;
  png: Buffer;
}

export class Images {
  readonly budget: number;
  /** How many pictures are left in files beside the report. */
  beside = 0;
  private readonly words: HtmlWords;
  private readonly places = new Map<string, Picture | 'beside'>();
  private readonly inlined = new Map<string, { picture: Picture; uses: number }>();

  constructor(report: Report, readImage: ReadImage, budget = IMAGE_BUDGET) {
    this.budget = budget;
    this.words = htmlWordsOf(report);
    let left = budget;
    let misfits = 0;
    for (const set of setsByImportance(report)) {
      const paths = set.filter(isInsideFolder);
      if (misfits >= MAX_MISFITS) {
        this.leaveBeside(paths);
        continue;
      }
      const found = readPictures(paths, readImage);
      const cost = this.costOf(found.map(({ picture }) => picture));
      if (cost > left) {
        misfits++;
        this.leaveBeside(found.map(({ path }) => path));
      } else {
        left -= cost;
        for (const { path, picture } of found) this.inline(path, picture);
      }
    }
  }

  /** `expected` keeps the place of a picture that is not loaded yet. */
  show(path: string, alt: string, expected?: Size): Markup {
    const place = this.places.get(path);
    if (!place) return html`<p class="missing">${this.words.imageMissing(path)}</p>`;
    if (place === 'beside') {
      const address = path.split('/').map(encodeURIComponent).join('/');
      return html`<img src="${address}" alt="${alt}" loading="lazy"${expected && dimensions(expected)}>`;
    }
    if (this.inlined.get(place.hash)?.uses === 1) {
      return html`<img src="${new Markup(dataUrl(place))}" alt="${alt}" loading="lazy"${dimensions(place)}>`;
    }
    const viewBox = `0 0 ${place.width} ${place.height}`;
    return html`<svg class="shared png-${place.hash}" role="img" aria-label="${alt}" viewBox="${viewBox}"${dimensions(place)}></svg>`;
  }

  sizeOf(path: string): Size | undefined {
    const place = this.places.get(path);
    return place === 'beside' ? undefined : place;
  }

  /** A picture that shows in several places is held once, by the stylesheet. */
  sharedStyle(): string {
    return [...this.inlined.values()]
      .filter(({ uses }) => uses > 1)
      .map(({ picture }) => `.png-${picture.hash}{background-image:url(${dataUrl(picture)})}\n`)
      .join('');
  }

  private costOf(pictures: Picture[]): number {
    const fresh = new Map(pictures.filter(({ hash }) => !this.inlined.has(hash)).map(({ hash, png }) => [hash, png]));
    return [...fresh.values()].reduce((sum, png) => sum + 4 * Math.ceil(png.length / 3), 0);
  }

  private inline(path: string, picture: Picture) {
    const entry = this.inlined.get(picture.hash) ?? { picture, uses: 0 };
    entry.uses++;
    this.inlined.set(picture.hash, entry);
    this.places.set(path, entry.picture);
  }

  private leaveBeside(paths: string[]) {
    for (const path of paths) {
      const place = this.places.get(path);
      if (place === undefined) {
        this.places.set(path, 'beside');
        this.beside++;
      } else if (place !== 'beside') this.inline(path, place);
    }
  }
}

/** Pictures that are only useful together: failed journeys, crops, the findings' example pages, the other pages, members' crops. */
function setsByImportance(report: Report): string[][] {
  const { pages } = report;
  const shown = Object.values(sortFindings(report)).flatMap((findings) => findings.slice(0, MAX_FINDINGS));
  const examples = shown.flatMap(({ example }) => example ?? []);
  const ofMembers = shown.flatMap(({ members = [] }) =>
    members.slice(0, MAX_MEMBERS).map(({ example }) => example?.crops),
  );
  const setAside = setAsideGroups(report).flatMap(({ crops }) => crops ?? []);
  const order = new Set([...examples.map(({ page }) => page), ...pages.keys()]);
  const shots = [...order].map((index) =>
    pages[index]?.status === 'changed' ? pages[index].visual?.images : undefined,
  );
  return [
    ...(report.journeys ?? []).flatMap(({ failure }) => failure?.files?.screenshot ?? []).map((path) => [path]),
    ...[
      ...examples.map(({ crops }) => crops),
      ...setAside.slice(0, MAX_SET_ASIDE_CROPS),
      ...shots,
      ...ofMembers,
    ].flatMap((set) => (set ? [Object.values(set)] : [])),
  ];
}

const isInsideFolder = (path: string) =>
  !/[\\:\p{Cc}\p{Cs}]/u.test(path) && path.split('/').every((part) => part !== '' && part !== '..');

function readPictures(paths: string[], readImage: ReadImage): { path: string; picture: Picture }[] {
  return paths.flatMap((path) => {
    const png = readImage(path);
    if (!png || png.length < 24 || !png.subarray(0, 8).equals(PNG_SIGNATURE)) return [];
    const hash = createHash('sha256').update(png).digest('hex').slice(0, 16);
    return { path, picture: { hash, png, width: png.readUInt32BE(16), height: png.readUInt32BE(20) } };
  });
}

const dataUrl = ({ png }: Picture) => `data:image/png;base64,${png.toString('base64')}`;
const dimensions = ({ width, height }: Size) => html` width="${width}" height="${height}"`;
