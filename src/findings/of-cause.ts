// Puts a cause into words. Style causes have a file of their own, as they need the rule behind them.

import type { Analysis } from '../compare/analysis.ts';
import type {
  Cause,
  FactCause,
  FontCause,
  ResourceCause,
  StrangerCause,
  StyleCause,
} from '../compare/explain/cause.ts';
import { spanOn } from '../compare/explain/text-causes.ts';
import { partsOf } from '../compare/facts.ts';
import { selectorOf } from '../compare/selector.ts';
import { percentDecoded } from '../model/percent-decoded.ts';
import { both } from '../model/sides.ts';
import { elementName } from './element-name.ts';
import { findingId, type Occurrence } from './occurrence.ts';
import { shorten, textFinding } from './of-text.ts';

type Told = Occurrence['finding'];

export function fileName(url = ''): string {
  if (!url.startsWith('http')) return url ? 'inline data' : 'none';
  return shorten(percentDecoded(new URL(url).pathname.replace(/^.*\//, ''), decodeURIComponent), 60);
}

function ofResource({ trees }: Analysis, { nodes, digests }: ResourceCause, element: string): Told {
  const own = both((side) => trees[side].at(nodes[side]).resource);
  const id = findingId('resource', digests.production, digests.test);
  if (own.test?.kind !== 'image') {
    const kind =
      own.test?.kind === 'drawing' || own.test?.kind === 'video'
        ? 'image'
        : own.test?.kind === 'canvas'
          ? 'canvas'
          : 'visual';
    return { id, kind, summary: `${element} is drawn differently` };
  }
  const [before, after] = [fileName(own.production?.url), fileName(own.test.url)];
  const files = before === after ? after : `${before} → ${after}`;
  const what = own.test.broken ? 'no longer loads' : own.production?.broken ? 'loads now' : 'shows another picture';
  return { id, kind: 'image', summary: `${element} ${what} (${files})`, before, after };
}

function ofFont({ files }: FontCause, element: string): Told {
  const names = both(
    (side) =>
      files[side]
        .map(({ url, digest }) => fileName(url) + (digest === 'missing' ? ' (does not load)' : ''))
        .join(', ') || 'none',
  );
  const digests = both((side) =>
    files[side]
      .map(({ digest }) => digest)
      .sort()
      .join(),
  );
  const change =
    names.production === names.test ? `${names.test} has other content` : `${names.production} → ${names.test}`;
  return {
    id: findingId('font', digests.production, digests.test),
    kind: 'font',
    summary: `font file ${change}, as in ${element}`,
    before: names.production,
    after: names.test,
  };
}

function ofFact({ fact: { name, values } }: FactCause, element: string): Told {
  // Links that all change in one way, as after a renamed route, are one finding.
  const [before, after] = [partsOf(values.production), partsOf(values.test)];
  while (before.length && before[0] === after[0]) for (const parts of [before, after]) parts.shift();
  while (before.length && before.at(-1) === after.at(-1)) for (const parts of [before, after]) parts.pop();
  const isGeneral = /\p{L}|\//u.test(before.join('') + after.join('')) && name !== 'details';
  const id = isGeneral
    ? findingId(name, before.join(''), after.join(''))
    : findingId(name, values.production, values.test, element);
  const change = `${shorten(values.production)} → ${shorten(values.test)}`;
  const summaries = {
    title: change,
    link: `${element} leads elsewhere: ${change}`,
    form: `${element} submits elsewhere: ${change}`,
    details: `${element} starts ${values.test}`,
  };
  return {
    id,
    kind: name === 'details' ? 'style' : name,
    summary: summaries[name],
    before: values.production,
    after: values.test,
  };
}

function ofStranger({ trees }: Analysis, { side, roots, digest }: StrangerCause): Told {
  const tree = trees[side];
  const [root = 0] = roots;
  const node = tree.subtree(root).find((each) => tree.at(each).resource) ?? root;
  const element = elementName(tree, node);
  const more = roots.length > 1 ? ` and ${roots.length - 1} more` : '';
  const id = findingId('stranger', side, tree.at(node).tag, digest);
  return {
    id,
    kind: side === 'test' ? 'added' : 'removed',
    summary: element + more,
    element,
    selector: selectorOf(tree, root),
  };
}

function tell(analysis: Analysis, cause: Exclude<Cause, StyleCause>): Told {
  if (cause.kind === 'stranger') return ofStranger(analysis, cause);
  const side = cause.kind === 'text' && cause.placed.change.kind === 'removed' ? 'production' : 'test';
  const tree = analysis.trees[side];
  const element = elementName(tree, cause.nodes[side]);
  if (cause.kind === 'text') {
    const text = analysis.content.texts[side];
    const around = text.spell(text.linesAround(spanOn(side, cause.placed))) + cause.placed.change.context?.leading;
    const isAmidNoise = analysis.noisyText?.some((noise) => around.includes(noise));
    // A whole line that came, went or moved is its own name.
    const { kind, context } = cause.placed.change;
    const needsName = kind === 'changed' || context?.leading || context?.trailing;
    return { ...textFinding(cause.placed.change, isAmidNoise), element: needsName ? element : undefined };
  }
  const place = { element, selector: selectorOf(tree, cause.nodes[side]) };
  if (cause.kind === 'resource') return { ...ofResource(analysis, cause, element), ...place };
  if (cause.kind === 'font') return { ...ofFont(cause, element), ...place };
  if (cause.kind === 'fact') return { ...ofFact(cause, element), ...place };
  const px = Math.round(Math.abs(cause.gap ?? 0) * 10) / 10;
  const what = cause.gap ? `has ${px} px ${cause.gap > 0 ? 'more' : 'less'} space in it` : 'looks different';
  return {
    id: findingId('pixels', cause.digest, cause.gap ? element : ''),
    kind: 'visual',
    summary: `${element} ${what}; no cause was found`,
    ...place,
  };
}

export function occurrenceOf(analysis: Analysis, cause: Exclude<Cause, StyleCause>): Occurrence {
  const isShown = cause.kind !== 'fact' || cause.fact.name !== 'title';
  return { finding: tell(analysis, cause), boxes: isShown ? cause.boxes : undefined, causes: [cause] };
}
