// What makes two pages differ, before it is put into words.
import type { Box } from '../../model/geometry.ts';
import type { Both, Side } from '../../model/sides.ts';
import type { Pseudo } from '../../model/styles.ts';
import type { FactChange } from '../facts.ts';
import type { NodePair } from '../layout/matching.ts';
import type { PlacedChange } from '../text/changes.ts';

export interface PropertyChange extends Both<string> {
  name: string;
}

interface Place {
  /** Where to look on each side. */
  boxes: Both<Box>;
  /** The parts of the test picture that it accounts for. */
  claims: Box[];
  /** The element on the test side around which it may push things about; unset if it only paints. */
  pushesFrom?: number;
}

export type TextCause = Place & { kind: 'text'; nodes: NodePair; placed: PlacedChange };
export type StyleCause = Place & {
  kind: 'style';
  nodes: NodePair;
  pseudo: Pseudo;
  properties: PropertyChange[];
  /** The topmost ancestor, on the test side, that differs in just the same way, if they are all inherited. */
  inheritedFrom?: number;
  hides?: PlacedChange[];
};
export type ResourceCause = Place & { kind: 'resource'; nodes: NodePair; digests: Both<string> };
export type StrangerCause = Place & { kind: 'stranger'; side: Side; roots: number[]; digest: string };
export type FontCause = Place & { kind: 'font'; nodes: NodePair; files: Both<FontFile[]> };
export type FactCause = Place & { kind: 'fact'; nodes: NodePair; fact: FactChange };
export type UnexplainedCause = Place & { kind: 'unexplained'; nodes: NodePair; digest: string; gap?: number };

export type Cause = TextCause | StyleCause | ResourceCause | StrangerCause | FontCause | FactCause | UnexplainedCause;

export interface FontFile {
  url: string;
  digest: string;
}
