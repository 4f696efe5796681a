// What only the HTML report says.
import type { Size } from '../../model/geometry.ts';
import type { Both } from '../../model/sides.ts';
import { figure, percent, plural, size } from '../figures.ts';

export const english = {
  byStatus: 'Results by status',
  contents: 'Contents',
  failedPages: 'Pages that could not be compared',
  changedPages: 'Changed pages',
  unchangedPages: 'Pages that are the same',
  tab: { error: 'Could not compare', same: 'Same pages', stale: 'No longer found' },
  showPages: (count: number) => `Show ${plural(count, 'page')}`,
  onPages: (count: number) => `On ${plural(count, 'page')}`,
  picturedOn: (page: string) => `Pictured: ${page}`,
  ifAllIntended: 'If all are intended:',
  shardCount: (count: number) => plural(count, 'shard'),

  exploredHeading: 'Also compared',
  alsoCompared: (conditions: string) => `also compared ${conditions}`,
  explored: (parts: string) => `explored: ${parts}`,
  textHeading: 'Text',
  textChange: { changed: 'Changed', added: 'Added', removed: 'Removed', moved: 'Moved' },
  numbersHeading: 'Numbers',
  onlyOn: { production: 'Only on production', test: 'Only on test' },
  pixelsDiffer: (count: number, ratio: number) =>
    count ? `${plural(count, 'pixel')} ${count === 1 ? 'differs' : 'differ'} (${percent(ratio)})` : 'No pixels differ',
  sizes: ({ production, test }: Both<Size>) =>
    size(production) === size(test) ? `Both sides ${size(test)}` : `Production ${size(production)}, test ${size(test)}`,
  regionsFramed: (framed: number, all: number) => `The largest ${figure(framed)} of ${figure(all)} regions are framed`,
  screenshots: 'Screenshots',
  actualSize: 'Actual size',
  shot: { production: 'Production', test: 'Test', diff: 'Difference' },
  shotAlt: { production: 'The page on production', test: 'The page on test', diff: 'The differences, in red' },
  cropAlt: { production: 'The spot on production', test: 'The spot on test' },
  imageMissing: (path: string) => `${path} could not be read.`,
  imagesBeside: (count: number, budget: number) =>
    `This file holds up to ${figure(budget / 1e6)} MB of images. It loads ${figure(count)} more from the folder beside it, so keep the two together.`,
  imageElsewhere: 'This picture is in the images folder. Download the whole result and open the report from there.',

  copy: 'Copy',
  copied: 'Copied',
  theme: 'Switch between light and dark',
  filter: {
    search: 'Search',
    status: 'Status',
    anyStatus: 'Any status',
    kind: 'Kind of change',
    anyKind: 'Any kind',
    /** The script puts the count in place of the #. */
    some: '# found',
    none: 'Nothing matches.',
    clear: 'Show everything',
  },
  viewer: {
    mode: 'View',
    side: 'Side by side',
    slider: 'Slider',
    overlay: 'Overlay',
    divider: 'Line between production and test',
    region: 'Region',
    previous: 'Previous region',
    next: 'Next region',
    out: 'Zoom out',
    in: 'Zoom in',
    fit: 'Fit',
  },
  keys: {
    button: 'Keys',
    title: 'Keyboard shortcuts',
    step: 'Next or previous change, page, journey or check',
    open: "Open a change's page, or fold a page",
    copy: 'Copy the command',
    modes: 'Side by side, slider, overlay',
    regions: 'Next or previous region',
    zoom: 'Zoom in, zoom out, fit',
    search: 'Search',
    clear: 'Clear the search and the filters',
    help: 'This list',
    enabled: 'Use these keys',
    close: 'Close',
  },
};
