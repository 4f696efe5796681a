// A `remove` selector for a ribbon or banner that names the environment.
import type { Comparison } from '../../compare/diff.ts';
import { isLastingName, selectorOf } from '../../compare/selector.ts';
import { spanOn } from '../../compare/text/diff.ts';
import type { Tree } from '../../compare/tree.ts';
import type { TextCause } from '../kinds/text.ts';
import type { Occurrence } from '../occurrence.ts';
import { namesEnvironment } from './environment-words.ts';

const MAX_TEXT = 200;

/** Its id, or a class that nothing else has. A path would match some other element on the other side. */
function handleOf(tree: Tree, node: number): string | undefined {
  const { id, classes = [] } = tree.at(node);
  if (id && isLastingName(id)) return `#${id}`;
  const isUnique = (name: string) => tree.nodes.filter((each) => each.classes?.includes(name)).length === 1;
  const own = classes.filter((name) => isLastingName(name) && isUnique(name));
  const name = own.find((each) => /env|stag|ribbon|banner/i.test(each));
  return name ? `.${name}` : own.length ? selectorOf(tree, node) : undefined;
}

export function bannerSelectorFor({ trees, content }: Comparison, { finding, causes = [] }: Occurrence) {
  if (finding.kind !== 'added' && finding.kind !== 'removed') return undefined;
  const side = finding.kind === 'added' ? 'test' : 'production';
  const text = finding.after || finding.before || '';
  const cause = causes.find((each): each is TextCause => each.kind === 'text');
  if (!cause || text.length > MAX_TEXT || !namesEnvironment(text)) return undefined;
  const tree = trees[side];
  const runs = content.texts[side].runsIn(spanOn(side, cause.placed)).map(({ node }) => node);
  const holdsJustThat = (node: number) =>
    runs.every((run) => tree.contains(node, run)) &&
    tree.subtree(node).every((each) => !tree.isText(each) || runs.includes(each));
  const holders = tree.lineage(tree.element(runs[0] ?? 0)).filter(holdsJustThat);
  return holders.map((node) => handleOf(tree, node)).findLast(Boolean);
}
