// A made-up report with something in every section, and pictures of a real page's size.
import { PNG } from 'pngjs';
import {
  CHECKS,
  changedPage,
  crops,
  failedJourney,
  failedPage,
  finding,
  journey,
  page,
  report,
  withParts,
} from './sample-report.js';

const REGIONS = [
  { kind: 'changed', x: 100, y: 200, width: 60, height: 20 },
  { kind: 'added', x: 1000, y: 1500, width: 200, height: 60 },
];

const BUTTON = {
  id: 'b2c3d4',
  kind: 'style',
  summary: '.btn: color #fff → #eee',
  element: 'button "Add to cart"',
  selector: '.btn',
  before: undefined,
  after: undefined,
  context: undefined,
  style: {
    rule: '.btn',
    properties: [{ name: 'color', before: '#fff', after: '#eee' }],
    source: { side: 'test', file: 'src/app.scss', line: 214 },
  },
  breakage: [{ kind: 'clipped', message: 'its text is cut off' }],
};

export function busyReport(lang) {
  const changed = ['/pricing', '/cart', '/help'].map((path) => changedPage(path));
  for (const { visual } of changed) visual.regions = REGIONS;
  changed[0].noise = [{ selector: '#clock' }];
  changed[1].content = undefined;
  changed[1].notes = [
    { kind: 'script-error', side: 'test', message: 'total is not defined' },
    { kind: 'blocked', side: 'both', message: 'POST /track' },
    { kind: 'borrowed', side: 'test', message: 'Loads theme.css from production' },
  ];
  const gone = failedPage('/campaign', 'The test side answered 404.');
  gone.error.status = 404;
  const busy = report(
    [...changed, gone, page('/about'), page('/terms')],
    [
      finding([0, 2], { example: { page: 0, crops: crops('price') } }),
      finding([1], { ...BUTTON, example: { page: 1, crops: crops('button') } }),
      finding([4], { id: 'c3d4e5', kind: 'text', summary: 'A new slogan', acceptedOn: [4], reason: 'Rebranding' }),
      finding([5], { id: 'd4e5f6', kind: 'link', summary: 'An old link', alreadyDifferentOn: [5] }),
    ],
  );
  return { ...busy, run: { ...busy.run, lang }, stale: [{ id: 'e5f6a7', summary: 'A banner', pages: ['/'] }] };
}

export function busyReportWithParts(lang) {
  const journeys = [
    failedJourney('Reading to the end marks the page as read'),
    journey('Reading on', {
      side: 'production',
      status: 'error',
      error: { message: 'production redirects in a loop.' },
    }),
    journey('Going back', { viewport: 'mobile' }),
  ];
  const { passed, dropped, missing, reworded, refused } = CHECKS;
  return withParts(busyReport(lang), journeys, [passed, dropped, missing, reworded, refused, refused], false);
}

const SHADES = { production: 60, test: 200 };
const pictures = new Map();

/** Production's screenshots are dark and test's light, each of the size that the report gives. */
export function busyPicture(path) {
  const [, name] = /-(\w+)\.png$/.exec(path);
  if (!pictures.has(name)) {
    const isCrop = name === 'before' || name === 'after';
    const png = new PNG(
      isCrop ? { width: 440, height: 130 } : { width: 1280, height: name === 'production' ? 1800 : 1860 },
    );
    png.data = Buffer.alloc(png.width * png.height, SHADES[name] ?? 128);
    pictures.set(name, PNG.sync.write(png, { colorType: 0, inputColorType: 0, inputHasAlpha: false, filterType: 0 }));
  }
  return pictures.get(name);
}
