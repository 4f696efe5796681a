// Reads which rules match each element, in any state and under any media. It changes nothing in the page.
import type { Outline, OutlinedDeclaration, OutlinedElement, OutlinedRule } from '../../model/exploring.ts';
import { featuresIn } from '../../model/media-query.ts';
import { digest } from '../digest.ts';
import { isForced } from '../overrides.ts';
import { keyOf } from '../read/node-keys.ts';
import { hostRewriter } from '../stabilisers/own-host.ts';
import type { Setup } from '../stabilisers/stabiliser.ts';
import { allRoots } from '../tree.ts';
import { askedMedia } from '../watchers.ts';
import { candidatesIn, withoutPunctuation } from './candidates.ts';
import { cursorOf, isLocked, ownText } from './conduct.ts';
import { declarationsOf } from './declarations.ts';
import { type Listed, listElements } from './elements.ts';
import { type RelaxedSelector, relaxAll } from './selectors.ts';
import { type Nesting, readSheets, type SheetReading } from './sheets.ts';
import { subjectsOf, triggerOf } from './subjects.ts';

/** No picture of ours shows these. */
const UNSEEN_PSEUDO = /selection|scrollbar|resizer|highlight|target-text|view-transition|-error|cue/;
const OF_FIELDS = /-webkit-|-moz-|placeholder|file-selector|picker|slider/;
const CONTENT_ATTRIBUTES = ['src', 'href', 'value', 'placeholder', 'type'];
/** Where a rule of another tree, and a `style` attribute, rank among the layers. */
const LAYERS = { host: -1, slotted: -1, none: 1, part: 2, attribute: 3 };

/** Keeps the order of layers, in which one comes after those inside it, between 0 and 1. */
const layerRank = (places: number[]) =>
  places.reduceRight((inner, place) => (place + inner * 0.999) / 1000, LAYERS.none);

class Matches {
  readonly rules: OutlinedRule[] = [];
  readonly blocks: OutlinedDeclaration[][] = [];
  readonly byElement: { rules: number[]; triggers?: OutlinedElement['triggers'] }[];
  private readonly indexes: Map<Element, number>;
  private readonly inline = new Map<string, number>();

  constructor(listed: Listed[]) {
    this.indexes = new Map(listed.map(({ element }, index) => [element, index]));
    this.byElement = listed.map(() => ({ rules: [] }));
  }

  add(subjects: Element[], relaxed: RelaxedSelector, nesting: Nesting, block: () => number) {
    const { pseudo, needs, logic, specificity, through } = relaxed;
    let rule: number | undefined;
    for (const subject of subjects) {
      const index = this.indexes.get(subject) ?? -1;
      const own = this.byElement[index];
      if (!own || (OF_FIELDS.test(pseudo) && !subject.matches('input, textarea, select, progress, meter'))) continue;
      const triggers = needs.map((need) => this.indexes.get(triggerOf(subject, need) as Element) ?? -1);
      // Where the needs are alternatives, one that cannot be met leaves the others.
      if (!/[,]/.test(logic) && needs.some(({ negated }, i) => !negated && triggers[i] === -1)) continue;
      rule ??=
        this.rules.push({
          name: digest(`${nesting.sheet} ${relaxed.selector}`),
          block: block(),
          pseudo,
          layer: through ? LAYERS[through.way] : layerRank(nesting.layer),
          specificity,
          media: nesting.media,
          containers: nesting.containers,
          needs: needs.map(({ states, negated }) => ({ states, negated })),
          logic,
        }) - 1;
      own.rules.push(rule);
      if (triggers.some((trigger) => trigger !== index)) own.triggers = { ...own.triggers, [rule]: triggers };
    }
  }

  addAttribute(element: Element, index: number) {
    const { style } = element as HTMLElement;
    if (!element.hasAttribute('style') || !style) return;
    const sheet = digest(element.getAttribute('style') ?? '');
    const declarations = declarationsOf(style, sheet, (name) => isForced(element, name));
    const key = JSON.stringify(declarations);
    if (!this.inline.has(key)) {
      const block = this.blocks.push(declarations) - 1;
      const plain = { pseudo: '', specificity: 0, media: [], containers: [], needs: [], logic: '' };
      this.inline.set(key, this.rules.push({ ...plain, name: 'style', block, layer: LAYERS.attribute }) - 1);
    }
    this.byElement[index]?.rules.push(this.inline.get(key) ?? 0);
  }
}

const sourcesOf = (element: Element) =>
  element.matches('picture > img')
    ? [...(element.parentElement?.querySelectorAll<HTMLSourceElement>('source[media]') ?? [])]
    : [];

function traitsOf(element: Element, rewrite: (text: string) => string): Partial<OutlinedElement> {
  const inDrawing = element instanceof SVGElement && !!element.ownerSVGElement;
  const names = inDrawing
    ? element.getAttributeNames().filter((name) => !/^(id|class|data-)/.test(name))
    : CONTENT_ATTRIBUTES;
  const text = ownText(element);
  const content = text + names.map((name) => element.getAttribute(name) ?? '').join('');
  const sources = sourcesOf(element).map(({ media, srcset }) => media + srcset);
  const style = getComputedStyle(element);
  const { position } = style;
  return {
    content: content ? digest(rewrite(content)) : undefined,
    sources: sources.length ? digest(rewrite(sources.join())) : undefined,
    inDrawing: inDrawing || undefined,
    cursor: cursorOf(style),
    locked: isLocked(element, style) || undefined,
    pinned: position === 'sticky' || position === 'fixed' || undefined,
    layered: position === 'relative' || position === 'absolute' || undefined,
  };
}

export function readOutline(setup: Setup, foreign: Record<string, string>): Outline {
  const listed = listElements();
  const classes = new Set(
    [...new Set(listed.flatMap(({ element }) => [...element.classList]))].map(withoutPunctuation),
  );
  const matches = new Matches(listed);
  const unread = new Set<string>();
  const asked = [...askedMedia];
  const code = asked.length ? [...document.scripts].map(({ text }) => text) : undefined;
  for (const root of allRoots()) {
    const onRule: SheetReading['onRule'] = (rule, selectors, nesting) => {
      code?.push(`${nesting.media}${selectors}${rule.style.cssText}`);
      let block: number | undefined;
      const blockOf = () => {
        block ??= matches.blocks.push(declarationsOf(rule.style, nesting.sheet)) - 1;
        return block;
      };
      try {
        for (const relaxed of candidatesIn(selectors, root, classes).flatMap(relaxAll))
          if (!UNSEEN_PSEUDO.test(relaxed.pseudo)) matches.add(subjectsOf(root, relaxed), relaxed, nesting, blockOf);
      } catch {
        // Such as one with a namespace, which no query takes.
        if (!selectors.includes('|')) unread.add(selectors);
      }
    };
    readSheets(root, { foreign, unread, onRule });
  }

  const rewrite = hostRewriter(setup);
  const kinds = new Map<string, number>();
  const elements = listed.map(({ element, parent, label }, index): OutlinedElement => {
    matches.addAttribute(element, index);
    const { rules = [], triggers } = matches.byElement[index] ?? {};
    const key = rules.join();
    const kind = kinds.get(key) ?? kinds.set(key, kinds.size).size - 1;
    return {
      key: keyOf(element),
      parent,
      tag: element.localName,
      label,
      kind,
      triggers,
      ...traitsOf(element, rewrite),
    };
  });
  const sourceQueries = [
    ...new Set(listed.flatMap(({ element }) => sourcesOf(element).map(({ media }) => matchMedia(media).media))),
  ];
  const queries = new Set([...matches.rules.flatMap(({ media }) => media), ...sourceQueries, ...asked]);
  const features = new Set([...[...queries].flatMap(featuresIn), '(prefers-color-scheme: dark)']);
  return {
    elements,
    kinds: [...kinds.keys()].map((key) => (key ? key.split(',').map(Number) : [])),
    rules: matches.rules,
    blocks: matches.blocks,
    features: Object.fromEntries([...features].map((feature) => [feature, matchMedia(feature).matches])),
    window: { height: innerHeight },
    sourceQueries,
    asked: code && { queries: asked, code: digest(rewrite(code.join())) },
    unread: [...unread],
  };
}
