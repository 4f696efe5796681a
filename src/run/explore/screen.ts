// Puts the open pair under a probe's condition, and reads the signs that it differs there. No picture is taken.
import { matchRecordings } from '../../compare/diff.ts';
import { type BehaviourChange, behaviourChange } from '../../compare/explore/behaviours.ts';
import {
  type Counterpart,
  type Counterparts,
  isPaired,
  nameOf,
  shownIn,
  sidesOf,
} from '../../compare/explore/counterparts.ts';
import { layoutSigns } from '../../compare/explore/layout-signs.ts';
import { conditionsOf, type Probe } from '../../compare/explore/probes.ts';
import type { Suspect } from '../../compare/explore/suspects.ts';
import { canShow } from '../../findings/styles/relevance.ts';
import type { Condition } from '../../model/exploring.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { type Both, both, type Side } from '../../model/sides.ts';
import { PROPERTIES, PSEUDOS, type Pseudo, type Styles } from '../../model/styles.ts';
import { onBothSides } from '../page/failure.ts';
import { conductOfElements, stylesOfElements } from './read.ts';

const MAX_INSIDE = 60;

export interface Sign {
  /** The same under each condition that shows it. */
  name: string;
  /** The property and its two computed values, where those are what differs. */
  values?: string;
  suspect: Suspect;
}

export interface Screened {
  probe: Probe;
  signs: Sign[];
  /** Those of the layout that the page does not have at rest. */
  layout: string[];
  behaviours: { suspect: Suspect; element: Both<number>; change: BehaviourChange }[];
  containerWidths: Map<Suspect, number>;
}

export interface Screening {
  pair: OpenPair;
  counterparts: Counterparts;
  layoutAtRest: Set<string>;
  conductAtRest: Awaited<ReturnType<typeof conductOfElements>>;
}

export const valuesKey = (property: string, { production, test }: Partial<Both<string>>) =>
  `${property} ${production} → ${test}`;

/** Tells whether the browser could. */
export async function suppose(pair: OpenPair, conditions: Both<Condition>): Promise<boolean> {
  const { production, test } = await onBothSides((side) => pair[side].suppose(conditions[side]));
  return production && test;
}

function differingValues(all: Both<Styles>, pseudo: string, properties: string[]): string[] {
  const { production, test } = both((side) => all[side][pseudo as Pseudo]);
  if (!production || !test)
    return production || test
      ? [
          valuesKey(
            'content',
            both((side) => all[side][pseudo as Pseudo]?.content ?? 'none'),
          ),
        ]
      : [];
  const styles = { production, test };
  return properties
    .filter((name) => canShow(name, styles))
    .map((name) =>
      valuesKey(
        name,
        both((side) => styles[side][name]),
      ),
    );
}

const isReadable = ({ pseudo, property }: Suspect) =>
  PROPERTIES.includes(property) && ['', ...PSEUDOS].includes(pseudo);

function elementsToRead(counterparts: Counterparts, { element, check }: Suspect): Counterpart[] {
  if (check === 'style') return [element];
  if (check !== 'inside' || !isPaired(element)) return [];
  return counterparts
    .subtree('test', element.test, MAX_INSIDE)
    .map((index) => counterparts.of('test', index))
    .filter(isPaired);
}

/** Nothing if the browser cannot give the condition. */
export async function screen(
  { pair, counterparts, layoutAtRest, conductAtRest }: Screening,
  probe: Probe,
): Promise<Screened | undefined> {
  if (!(await suppose(pair, conditionsOf(counterparts, probe)))) return undefined;
  const { trees, layout } = matchRecordings(await onBothSides((side) => pair[side].record(false)));
  const shown = both((side) => shownIn(counterparts.outlines[side], trees[side]));
  const all = [...new Set(probe.suspects.map(({ suspect }) => suspect))];
  const isDrawn = (side: Side, index: number) => {
    const node = trees[side].nodes[trees[side].indexOf(counterparts.at(side, index).key) ?? -1];
    return !!node && !node.hidden;
  };
  // Off the page or scrolled away, an element may still cast a shadow, or be meant to stay.
  const suspects = all.filter(({ element, check }) =>
    sidesOf(element).some(([side, index]) => shown[side][index] || (check !== 'shown' && isDrawn(side, index))),
  );
  const acting = all.filter(({ check, containers }) => check === 'conduct' || check === 'source' || containers);
  const [stylesOf, conductOf] = await Promise.all([
    stylesOfElements(
      pair,
      counterparts,
      suspects.flatMap((suspect) => elementsToRead(counterparts, suspect)),
    ),
    conductOfElements(
      pair,
      counterparts,
      acting.map(({ element }) => element),
    ),
  ]);

  const signsOf = (suspect: Suspect): Sign[] => {
    const { element, pseudo, property, check } = suspect;
    const name = `${nameOf(element)}${pseudo}`;
    const sources = check === 'source' && conductOf(element);
    if (sources)
      return sources.production.source === sources.test.source
        ? []
        : [
            {
              name: valuesKey(
                name,
                both((side) => sources[side].source),
              ),
              suspect,
            },
          ];
    // What cannot be read is pictured.
    if (check === 'shown' || (check === 'style' && !isReadable(suspect)))
      return [{ name: `${name} ${property} ${probe.states}`, suspect }];
    return elementsToRead(counterparts, suspect).flatMap((each) =>
      (check === 'inside' ? ['', '::before', '::after'] : [pseudo])
        .flatMap((own) => differingValues(stylesOf(each), own, check === 'inside' ? PROPERTIES : [property]))
        .map((values) => ({ name: `${nameOf(each)}${pseudo} ${values}`, values, suspect })),
    );
  };
  const behaviours = suspects.flatMap((suspect) => {
    const { element, pseudo, property, check } = suspect;
    const now = check === 'conduct' && conductOf(element);
    const change = now && behaviourChange(property, pseudo, now, conductAtRest(element) ?? now);
    return change && isPaired(element) ? { suspect, element, change } : [];
  });
  const movesBoxes = !probe.scrolled && all.some(({ check }) => check !== 'conduct');
  return {
    probe,
    signs: suspects.flatMap(signsOf),
    layout: movesBoxes ? [...layoutSigns(layout.matching)].filter((sign) => !layoutAtRest.has(sign)) : [],
    behaviours,
    containerWidths: new Map(
      acting.flatMap((suspect) => {
        const width = suspect.containers && conductOf(suspect.element)?.test.containerWidth;
        return width ? [[suspect, width]] : [];
      }),
    ),
  };
}
