import type { Size } from './geometry.ts';
import type { FactName } from './snapshot.ts';

/** An edit to an open page that takes one piece of noise out of it. `node` is an index into its snapshot. */
export type Adjustment = { node: number } & (
  | { kind: 'text' /** Counted in characters that are not white space. */; from: number; to: number; text: string }
  | { kind: 'fact'; name: FactName; value: string }
  | { kind: 'style'; values: Record<string, string> }
  | { kind: 'hide'; size: Size }
  | { kind: 'drop' }
  | { kind: 'order'; children: number[] }
);
