// Every option, once. The flags, the keys of pageparity.yml, its JSON Schema and the reference all follow from here.

import { z } from 'zod';
import { MARKUP_MODES } from '../model/markup.ts';
import { checkTemplate, DEFAULT_TEST } from './pages/twin.ts';
import { parseAddress } from './values/address.ts';
import { exploredParts } from './values/explore.ts';
import { parsePathPattern } from './values/path-pattern.ts';
import { parseLocale, parseTimeZone } from './values/region.ts';
import { parseResolveRule } from './values/resolve.ts';
import { parseShard } from './values/shard.ts';
import { parseTextPattern } from './values/text-pattern.ts';
import { parseUrlPattern } from './values/url-pattern.ts';
import { checkedBy, count, listOf, oneOf, onOrOff, parsedBy, ratio, seconds, text } from './values/values.ts';
import { parseViewport } from './values/viewport.ts';

export interface Option {
  /** Parses the value; a default is given as it would be written, with `prefault`. */
  schema: z.ZodType;
  description: string;
  /** Names the value in the help. An option without one is a switch. */
  argument?: string;
  /** Takes a list: repeated flags, or several items in one value with this between them. */
  separator?: RegExp;
  /** Names a file or folder: relative to the config file when set there, else to the working directory. */
  path?: true;
  /** Can be set under `pages`, where it adds to the general value or replaces it. */
  perPage?: 'adds' | 'replaces';
  /** Is no key of the config file. */
  flagOnly?: true;
}

const LINES = /[\r\n]+/;
const LINES_OR_COMMAS = /[\r\n,]+/;
const LINES_OR_COMMAS_BEFORE_PATH = /[\r\n]+|,(?=\s*[/*])/;

export const OPTIONS = {
  urls: {
    schema: listOf(text()).optional(),
    argument: 'FILE',
    separator: LINES,
    path: true,
    description: 'The file that lists the pages, one a line. A URL in its place is one page.',
  },
  sitemap: {
    schema: listOf(text()).optional(),
    argument: 'SOURCE',
    separator: LINES,
    path: true,
    description: "Production's sitemap, as a URL or a file. The site's own address finds it through robots.txt.",
  },
  'test-sitemap': {
    schema: listOf(text()).optional(),
    argument: 'SOURCE',
    separator: LINES,
    path: true,
    description: "The test site's sitemap, or `none`. Without it, the one at the same path as `sitemap` is read.",
  },
  crawl: {
    schema: listOf(text()).optional(),
    argument: 'URL',
    separator: LINES,
    description: 'A production page, such as `/`, from which links are followed to find the pages.',
  },
  'crawl-limit': {
    schema: count(10_000).prefault(500),
    argument: 'N',
    description: 'How many pages a crawl may find.',
  },
  'production-dir': {
    schema: text().optional(),
    argument: 'DIR',
    path: true,
    description: 'A built site to serve as production. Every HTML page in it or in `test-dir` is compared.',
  },
  'test-dir': {
    schema: text().optional(),
    argument: 'DIR',
    path: true,
    description: 'The built site to serve as the test side, beside `production-dir`.',
  },
  include: {
    schema: listOf(parsedBy(parsePathPattern)).prefault([]),
    argument: 'PATTERN',
    separator: LINES_OR_COMMAS_BEFORE_PATH,
    description: 'Compares only the pages whose path matches, such as `/docs/**`.',
  },
  exclude: {
    schema: listOf(parsedBy(parsePathPattern)).prefault([]),
    argument: 'PATTERN',
    separator: LINES_OR_COMMAS_BEFORE_PATH,
    description: 'Leaves out the pages whose path matches, even if `include` has them.',
  },
  production: {
    schema: parsedBy((written) => parseAddress(written).href).optional(),
    argument: 'ORIGIN',
    description: 'The production site, so that the list can give paths only.',
  },
  test: {
    schema: parsedBy(checkTemplate).prefault(DEFAULT_TEST),
    argument: 'ORIGIN',
    description: 'The test site: an origin such as `http://localhost:3000`, or a template with `{host}` and `{path}`.',
  },
  resolve: {
    schema: listOf(parsedBy(parseResolveRule)).prefault([]),
    argument: 'RULE',
    separator: LINES_OR_COMMAS,
    description: 'Sends matching hosts to an address inside the browser, as in `*.test=127.0.0.1:8080`.',
  },
  viewports: {
    schema: listOf(parsedBy(parseViewport)).prefault(['desktop']),
    argument: 'NAME',
    separator: LINES_OR_COMMAS,
    perPage: 'replaces',
    description: 'The screens to compare on: `desktop`, `tablet`, `mobile`, or a size such as `1440x900`.',
  },
  'color-scheme': {
    schema: oneOf(['light', 'dark']).prefault('light'),
    argument: 'SCHEME',
    description: 'The colour scheme that the visitor prefers: `light` or `dark`.',
  },
  locale: {
    schema: parsedBy(parseLocale).prefault('en-US'),
    argument: 'TAG',
    description: "The visitor's language, for `Accept-Language` and for dates and numbers, such as `ja-JP`.",
  },
  'time-zone': {
    schema: parsedBy(parseTimeZone).prefault('UTC'),
    argument: 'ZONE',
    description: "The visitor's time zone, such as `Asia/Tokyo`.",
  },
  ignore: {
    schema: listOf(text()).prefault([]),
    argument: 'SELECTOR',
    separator: LINES,
    perPage: 'adds',
    description: 'Elements to leave out of the text and to hide in the picture, where they keep their space.',
  },
  remove: {
    schema: listOf(text()).prefault([]),
    argument: 'SELECTOR',
    separator: LINES,
    perPage: 'adds',
    description: 'Elements to take out of the layout on both sides, such as a staging banner.',
  },
  'ignore-text': {
    schema: listOf(checkedBy(parseTextPattern)).prefault([]),
    argument: 'REGEX',
    separator: LINES,
    perPage: 'adds',
    description: 'Text to leave out of the text, the title and the picture, such as `Build \\d+`.',
  },
  scope: {
    schema: listOf(text()).prefault([]),
    argument: 'SELECTOR',
    separator: LINES,
    perPage: 'adds',
    description: 'Compares only these elements, wherever they lie on each side.',
  },
  share: {
    schema: listOf(checkedBy(parsePathPattern)).prefault([]),
    argument: 'PATTERN',
    separator: LINES_OR_COMMAS_BEFORE_PATH,
    perPage: 'adds',
    description:
      "Paths, such as `/api/**`, for which the test side's GET requests get the answers that production got.",
  },
  click: {
    schema: listOf(text()).prefault([]),
    argument: 'SELECTOR',
    separator: LINES,
    perPage: 'adds',
    description: 'Elements to click before comparing, such as accordions. Every match is clicked.',
  },
  explore: {
    schema: exploredParts().prefault(true),
    argument: 'PARTS',
    separator: LINES_OR_COMMAS,
    perPage: 'replaces',
    description:
      'Also looks for changes that show only under a condition: `true`, `false`, or any of `hover`, `focus`, `active`, `checked`, `disabled`, `invalid`, `widths`, `dark`, `print`, `motion`, `sticky` and `cursor`.',
  },
  'allow-requests': {
    schema: listOf(parsedBy(parseUrlPattern)).prefault([]),
    argument: 'PATTERN',
    separator: LINES,
    description: 'URLs to which a click or a state may send a POST or another non-GET request, such as `/api/search`.',
  },
  block: {
    schema: listOf(parsedBy(parseUrlPattern)).prefault([]),
    argument: 'PATTERN',
    separator: LINES,
    description: 'URLs that pages may not load, such as `chat.example.com` or `/api/track`.',
  },
  trackers: {
    schema: oneOf(['block', 'allow']).prefault('block'),
    argument: 'POLICY',
    description: 'What to do with requests to known analytics and ad services: `block` or `allow`.',
  },
  'max-diff-ratio': {
    schema: ratio().prefault(0),
    argument: 'RATIO',
    perPage: 'replaces',
    description: 'The share of differing pixels, from 0 to 1, above which a page has changed.',
  },
  only: {
    schema: oneOf(['content', 'numbers', 'visual']).optional(),
    argument: 'CHECK',
    description: 'Runs one check alone: `content`, `numbers` or `visual`.',
  },
  markup: {
    schema: oneOf([...MARKUP_MODES]).prefault('inform'),
    argument: 'MODE',
    perPage: 'replaces',
    description:
      'What to do with changes to the head, JSON-LD, the accessibility tree and form fields: `inform`, `fail` or `off`.',
  },
  parts: {
    schema: listOf(oneOf(['pages', 'journeys', 'clarity'])).optional(),
    argument: 'PART',
    separator: LINES_OR_COMMAS,
    description:
      'What to run of `pages`, `journeys` and `clarity`. Without it, all that is declared; in the Action, all but `clarity`.',
  },
  'clarity-gate': {
    schema: onOrOff().optional(),
    description:
      'Lets a clarity check that fails, or has an error, decide the verdict. Without it, it does; in the Action, it only informs.',
  },
  'clarity-history': {
    schema: text().prefault('pageparity-clarity.json'),
    argument: 'FILE',
    path: true,
    description: "The file that keeps Jev's answers from run to run, for the trends. It need not exist.",
  },
  'clarity-max-calls': {
    schema: count(10_000).prefault(100),
    argument: 'N',
    description: 'How many questions a run may send to Jev.',
  },
  samples: {
    schema: count(20).prefault(1),
    argument: 'N',
    description: 'How often each clarity question is asked, to show the spread. A check can set its own.',
  },
  align: {
    schema: onOrOff().prefault(true),
    description: 'Lines the sides up first, so that what only moved is not marked. Off, they are compared as they lie.',
  },
  accepted: {
    schema: text().prefault('pageparity-accepted.yml'),
    argument: 'FILE',
    path: true,
    description: 'The file of accepted changes, which `pageparity accept` writes. It need not exist.',
  },
  'also-accepted': {
    schema: listOf(text()).prefault([]),
    argument: 'FILE',
    separator: LINES,
    path: true,
    description: 'More files of accepted changes, in the same format. They are only read.',
  },
  baseline: {
    schema: text().optional(),
    argument: 'REPORT',
    path: true,
    description:
      "An earlier run's `report.json`, or its folder. What it found is already different, and does not fail.",
  },
  out: {
    schema: text().prefault('pageparity-out'),
    argument: 'DIR',
    path: true,
    description: 'The folder for the report and the images.',
  },
  lang: {
    schema: oneOf(['en', 'ja', 'pages']).optional(),
    argument: 'LANG',
    description:
      "The language of the results: `en`, `ja`, or `pages` for that of the compared pages. Without it, the environment's; in the Action, `pages`.",
  },
  junit: {
    schema: onOrOff().prefault(false),
    description: 'Also writes `junit.xml` into the output folder, for other CI systems.',
  },
  'keep-recordings': {
    schema: onOrOff().prefault(false),
    description: 'Also writes what was read of each page into the output folder, for `pageparity replay`.',
  },
  config: {
    schema: text().optional(),
    argument: 'FILE',
    path: true,
    flagOnly: true,
    description: 'The config file. Without it, `pageparity.yml` in the working directory is read if it exists.',
  },
  browser: {
    schema: oneOf(['chromium', 'firefox', 'webkit']).prefault('chromium'),
    argument: 'ENGINE',
    description: 'The browser engine: `chromium`, or the experimental `firefox` or `webkit`.',
  },
  'browser-path': {
    schema: text().optional(),
    argument: 'FILE',
    path: true,
    description: 'The executable of that browser. Without it, an installed one is found.',
  },
  'ignore-https-errors': {
    schema: onOrOff().prefault(false),
    description: 'Accepts an invalid certificate on any host, not only on `.test` and loopback hosts.',
  },
  timeout: {
    schema: seconds(3600).prefault(30),
    argument: 'SECONDS',
    description: 'How many seconds one side of one page may take to load.',
  },
  concurrency: {
    schema: count(64).optional(),
    argument: 'N',
    description: 'How many pages are compared at once. Without it, the number follows the machine.',
  },
  'host-concurrency': {
    schema: count(64).prefault(4),
    argument: 'N',
    description: 'How many pages may be loading from one host at once.',
  },
  'time-limit': {
    schema: seconds(86_400).optional(),
    argument: 'SECONDS',
    description: 'How many seconds the whole run may take. The pages that are left then are reported as errors.',
  },
  shard: {
    schema: parsedBy(parseShard).optional(),
    argument: 'N/COUNT',
    description: 'Compares one part of the list, such as `2/8`. `pageparity merge` joins the parts.',
  },
  'retry-from': {
    schema: text().optional(),
    argument: 'DIR',
    path: true,
    description: "An earlier run's folder. Only what was changed, failed or unfinished there is compared.",
  },
} as const satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;

export const OPTION_ENTRIES = Object.entries(OPTIONS) as [OptionName, Option][];

export const optionNamed = (name: string): Option | undefined => OPTION_ENTRIES.find(([known]) => known === name)?.[1];

/** The default as one would write it; undefined when there is none to speak of. */
export function defaultOf({ schema }: Option): string | undefined {
  return schema instanceof z.ZodPrefault ? String(schema.def.defaultValue) || undefined : undefined;
}
