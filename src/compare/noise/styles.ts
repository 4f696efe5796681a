// Style properties that vary. The test side gets production's value, and the element is compared in all else.
import type { Edit } from '../../model/edit.ts';
import { type Both, both, bothAsync, SIDES, type Side } from '../../model/sides.ts';
import type { NodeKey } from '../../model/snapshot.ts';
import { isInherited, PROPERTIES, type Pseudo, type Styles } from '../../model/styles.ts';
import type { NodePair } from '../layout/matching.ts';
import { findSuspects } from '../suspects.ts';
import { differByChance, type Evidence, type Noise, type OpenMatch, type Reload, SetMap } from './evidence.ts';

const MAX_READ = 2000;

interface Change extends Both<string> {
  pseudo: Pseudo;
  name: string;
}

/** Generated words are compared one by one, like any others. */
const isText = ({ name, production, test }: Change) =>
  name === 'content' && [production, test].every((value) => /^"[^"]*[\p{L}\p{N}]/u.test(value));

function changesIn(styles: Both<Styles>): Change[] {
  return (Object.keys({ ...styles.production, ...styles.test }) as Pseudo[]).flatMap((pseudo) => {
    const own = both((side) => styles[side][pseudo]);
    if (own.production === own.test) return [];
    const names = own.production && own.test ? PROPERTIES : ['content'];
    const changes = names.map((name) => ({ pseudo, name, ...both((side) => own[side]?.[name] ?? 'none') }));
    // An empty value is one that we forced.
    return changes.filter(
      (change) => change.production && change.test && change.production !== change.test && !isText(change),
    );
  });
}

async function readChanges({ trees, inspectors }: OpenMatch, pairs: NodePair[]): Promise<Change[][]> {
  const styles = await bothAsync((side) =>
    inspectors[side].stylesOf(trees[side].keysOf(pairs.map((pair) => pair[side]))),
  );
  return pairs.map((_, i) => changesIn(both((side) => styles[side][i] ?? {})));
}

const areAlike = (a: Change, b: Change) => a.production === b.production && a.test === b.test;

function editOn(side: Side, node: NodeKey, { pseudo, name, production, test }: Change): Edit[] {
  // An image cannot be copied over, as it is known only by its checksum. Nor can a whole pseudo-element.
  const isCopied = !/url\(/.test(production + test) && !(name === 'content' && test === 'none');
  return isCopied && side === 'production'
    ? []
    : [{ kind: 'style', node, pseudo, values: { [name]: isCopied ? production : 'none' } }];
}

export class StyleEvidence implements Evidence {
  /** By element, pseudo-element and property. */
  private readonly values = both(() => new SetMap<string>());
  private readonly elements = both(() => new Set<NodeKey>());

  async learn(reload: Reload) {
    const { side, layout, visual, trees } = reload;
    const pairs = visual ? findSuspects(layout, visual).elements.slice(0, MAX_READ) : [];
    for (const [i, changes] of (await readChanges(reload, pairs)).entries()) {
      const { key } = trees.production.at((pairs[i] as NodePair).production);
      for (const { pseudo, name, test } of changes) {
        this.values[side].add(`${key} ${pseudo} ${name}`, test);
        this.elements[side].add(key);
      }
    }
  }

  keys(side: Side) {
    return this.elements[side];
  }

  async plan(match: OpenMatch): Promise<Noise[]> {
    const { trees, layout } = match;
    const keysOf = (pair: NodePair) => both((side) => trees[side].at(pair[side]).key);
    const pairs = layout.matching.pairs.filter((pair) =>
      SIDES.some((side) => this.elements[side].has(keysOf(pair)[side])),
    );
    const all = await readChanges(match, pairs);
    const noisy = new Map<number, Change[]>();
    return pairs.flatMap((pair, i): Noise[] => {
      const keys = keysOf(pair);
      const changes = (all[i] ?? []).filter((change) =>
        differByChance(
          change,
          both((side) => this.values[side].get(`${keys[side]} ${change.pseudo} ${change.name}`)),
        ),
      );
      noisy.set(pair.test, changes);
      // What follows the parent or the text's colour is put right with them. If not, the next plan has it.
      const leaders = [...(noisy.get(trees.test.at(pair.test).parent) ?? []), ...changes].filter(
        ({ pseudo, name }) => !pseudo && isInherited(name),
      );
      const follows = (change: Change) =>
        leaders.some(
          (leader) => leader !== change && areAlike(leader, change) && [change.name, 'color'].includes(leader.name),
        );
      const own = changes.filter((change) => !follows(change));
      const edits = both((side) => own.flatMap((change) => editOn(side, keys[side], change)));
      return own.length ? [{ aspect: 'style', side: 'test', key: keys.test, edits }] : [];
    });
  }
}
