// Reads one frame as a reader meets it: its headings, and the links and buttons that can be used.
import type { Control, ElementQuery } from '../../model/clarity.ts';
import { queryAll } from '../tree.ts';
import { accessibleName } from './accessible-name.ts';
import { lineOf, type Sight, sightsOf } from './sights.ts';

const LINK = 'a[href], [role=link]';
const BUTTON = `button, summary, input:is([type=button i], [type=submit i], [type=reset i], [type=image i]),
  [role=button], [role=tab], [role=menuitem]`;
const CONTROL = `${LINK}, ${BUTTON}`;
const HEADING = 'h1, h2, [role=heading]:is([aria-level="1"], [aria-level="2"])';
const LONGEST_TEXT = 2000;

/** How well a control fits the query: not at all, by a part of its name, or wholly. */
type Fit = 0 | 1 | 2;

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);

/** An icon may be drawn with a symbol, or with a word that its font turns into a picture. */
function textOf({ element, runs }: Sight): string {
  const seen = runs.map(({ text }) => text).join('');
  const isWorded = runs.some(({ text, isDecoration }) => !isDecoration && hasWords(text));
  const text = isWorded ? seen : accessibleName(element) || seen;
  return text
    .replace(/\p{Co}/gu, '')
    .trim()
    .slice(0, LONGEST_TEXT);
}

/** A link that only runs a script leads nowhere that could be told. */
function hrefOf(element: Element): string | undefined {
  const written = element.localName === 'a' ? element.getAttribute('href')?.trim() : undefined;
  if (written === undefined || /^#!?$/.test(written) || !URL.canParse(written, document.baseURI)) return undefined;
  const { href, protocol } = new URL(written, document.baseURI);
  return /^(?:javascript|data|blob):$/.test(protocol) ? undefined : href;
}

function isUsable(sight: Sight): boolean {
  const line = [...lineOf(sight)].map(({ element }) => element);
  if (sight.element.matches(':disabled, [aria-disabled=true]') || line.some((each) => each.matches('[inert]'))) {
    return false;
  }
  // A button in a link is only the link's face.
  return sight.element.matches(LINK) || !line.slice(1).some((each) => each.matches('a[href]'));
}

function fitterFor(query: ElementQuery | undefined, all: Sight[]): (sight: Sight, text: string) => Fit {
  if (!query) return () => 0;
  if ('selector' in query) {
    const selected = new Set<Element>(queryAll(query.selector));
    const holders = new Set(
      all
        .filter(({ element, isShown }) => isShown && selected.has(element))
        .map((match) => [...lineOf(match)].find(({ element }) => element.matches(CONTROL))),
    );
    return (sight) => (holders.has(sight) || [...lineOf(sight)].some(({ element }) => selected.has(element)) ? 2 : 0);
  }
  const plain = (text: string) => text.replace(/\s+/g, ' ').toLowerCase();
  const wanted = plain(query.name);
  return ({ element }, text) => {
    if (!element.matches(query.role === 'link' ? LINK : BUTTON)) return 0;
    const names = [text, accessibleName(element)].map(plain);
    if (names.includes(wanted)) return 2;
    return names.some((name) => name.includes(wanted)) ? 1 : 0;
  };
}

export function readScreen(query: ElementQuery | null) {
  const { shown, all } = sightsOf(`${CONTROL}, ${HEADING}`);
  const fitOf = fitterFor(query ?? undefined, all);
  const controls = shown
    .filter((sight) => sight.element.matches(CONTROL) && isUsable(sight))
    .map((sight): Control & { fit: Fit } => {
      const text = textOf(sight);
      return { text, href: hrefOf(sight.element), fit: fitOf(sight, text) };
    });
  const headings = shown.filter(({ element }) => element.matches(HEADING)).map(textOf);
  return { title: document.title, headings: headings.filter(Boolean), controls };
}
