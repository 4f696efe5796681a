// Every way in which two sides can be seen to differ. `judge` gives each its fate.

import type { Message } from '../messages/message.ts';
import type { Box, Size } from '../model/geometry.ts';
import type { Region } from '../model/report.ts';
import type { Both, Side } from '../model/sides.ts';
import type { NodeKey } from '../model/snapshot.ts';
import type { FilePair } from './embedded.ts';
import type { BehaviourChange } from './explore/behaviours.ts';
import type { FactChange } from './facts.ts';
import type { Redirect } from './redirect.ts';
import type { PlacedChange } from './text/changes.ts';
import type { TypefaceChange } from './typefaces.ts';

export type Aspect = 'text' | 'target' | 'style' | 'picture' | 'presence' | 'order' | 'address' | 'timing';

/** Nodes are indexes into the trees of the comparison, on the test side where they are not a pair. */
export type Difference =
  | { kind: 'text'; placed: PlacedChange }
  | { kind: 'fact'; fact: FactChange }
  | { kind: 'redirect'; redirect: Redirect }
  | { kind: 'file'; files: FilePair }
  /** A step that this side alone could not take. */
  | { kind: 'step'; side: Side; step: Message }
  /** Only this side shows the `scope` element. */
  | { kind: 'scope'; side: Side; selector: string }
  /** Only this side's sitemap has the page. */
  | { kind: 'listing'; side: Side }
  /** A click on the control now hits something else. */
  | { kind: 'covered'; control: number; cover: number }
  /** Of an element that both sides have. */
  | { kind: 'behaviour'; nodes: Both<number>; change: BehaviourChange }
  | ({ kind: 'typeface' } & TypefaceChange)
  /** `share` is how much of the whole picture is marked, by all its regions together. */
  | { kind: 'region'; region: Region; share: number }
  /** Pixels that differ by less than the threshold. */
  | { kind: 'faint'; region: Box }
  /** The pictures are alike once padded, and were not lined up. */
  | { kind: 'size'; sizes: Both<Size> }
  | { kind: 'shift'; by: number }
  | { kind: 'sliver'; run: number }
  /** `count` boxes, from this one on, were off by the rounding of lengths, which has been taken out. */
  | { kind: 'rounding'; key: NodeKey; count: number }
  /** It showed another encoding of production's picture, and now shows production's. */
  | { kind: 'rendition'; key: NodeKey }
  /** It was seen to vary between loads of one side, and has been taken out. */
  | { kind: 'varied'; aspect: Aspect; side: Side; key: NodeKey }
  /** A development server's badge or toolbar, which was taken out. */
  | { kind: 'dev-tool'; name: string }
  /** Two tellings of the instant that this element of the test side holds. It has production's words by now. */
  | { kind: 'relative-time'; key: NodeKey; words: Both<string> }
  /** These two stand for whatever may differ where we were told not to look. */
  | { kind: 'ignored'; selector: string }
  | { kind: 'unpictured' };

export type DifferenceOf<Kind> = Extract<Difference, { kind: Kind }>;

export const ofKind = <Kind extends Difference['kind']>(differences: Difference[], kind: Kind) =>
  differences.filter((each): each is DifferenceOf<Kind> => each.kind === kind);
