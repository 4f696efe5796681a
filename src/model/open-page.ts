// The line between comparing and the browser. A browser is behind it, or a replay of what a browser once answered.
import type { Edit } from './edit.ts';
import type { Film } from './film.ts';
import type { Box } from './geometry.ts';
import type { LoadSummary, Recording } from './recording.ts';
import type { Cascade, Declaration, Source } from './rules.ts';
import type { Both } from './sides.ts';
import type { Glyph, NodeKey, Shape } from './snapshot.ts';
import type { Pseudo, Styles, TrialValues } from './styles.ts';

export interface Trial {
  element: NodeKey;
  pseudo: Pseudo;
  values: TrialValues;
}

/** What is too costly to record for a whole page. Each list of nodes gets one answer a node. */
export interface Inspector {
  glyphsOf(runs: NodeKey[]): Promise<Glyph[][]>;
  stylesOf(elements: NodeKey[]): Promise<Styles[]>;
  shapesOf(drawings: NodeKey[]): Promise<Shape[][]>;
  /** What would take a click in the control's place. */
  coversOf(controls: NodeKey[]): Promise<(NodeKey | null)[]>;
  /** Nothing where the browser has no style inspector. */
  rulesOf(element: NodeKey, pseudo: Pseudo): Promise<Cascade | undefined>;
  sourceOf(sheet: string, declaration: Declaration): Promise<Source | undefined>;
  /** Whether it moves a box, or changes a pixel in `box`, once those `beforehand` are made. Nothing if it cannot be tried. */
  changesAnything(trial: Trial, box: Box, beforehand: Trial[]): Promise<boolean | undefined>;
  /** By how much the `watched` nodes of its frame would move and grow if the element had these values. */
  movesWith(element: NodeKey, values: TrialValues, watched: NodeKey[]): Promise<Box[] | undefined>;
  /** Runs the page's time on, after which it is of no use for comparing. */
  filmOf(ownFrames: boolean): Promise<Film>;
  /** A digest of the pixels of one part of the page. */
  pixelsOf(box: Box): Promise<string>;
}

/** One side of a page, settled and still open. */
export interface OpenPage {
  readonly summary: LoadSummary;
  readonly inspector: Inspector;
  /** The page as it is now. */
  record(withPicture: boolean): Promise<Recording>;
  edit(edits: Edit[]): Promise<void>;
  /** Opens up inner scrollers, frames and dropdowns. Nothing if it has none; `panes` if only scrollers were opened. */
  unfold(): Promise<{ panes?: Box[] } | undefined>;
  close(): Promise<void>;
}

export type OpenPair = Both<OpenPage>;

/** Round 0 is the load that is compared. Later rounds show what varies. */
export type LoadPair = (round: number) => Promise<OpenPair>;
