// The line between comparing and the browser. A browser is behind it, or a replay of what a browser once answered.

import type { Edit } from './edit.ts';
import type { Condition, Conduct, Media, Outline } from './exploring.ts';
import type { Film } from './film.ts';
import type { Box, Size } from './geometry.ts';
import type { DecodedImage, ImageSlot, ShownImage } from './images.ts';
import type { Accessibility, PageMarkup } from './markup.ts';
import type { LoadSummary, Recording } from './recording.ts';
import type { Cascade, Declaration, Source } from './rules.ts';
import type { Both } from './sides.ts';
import type { Glyph, NodeKey, Shape } from './snapshot.ts';
import type { Pseudo, Styles, TrialValues } from './styles.ts';
import type { Unfolded, UnfoldStep } from './unfolding.ts';
import type { View } from './view.ts';

export interface Trial {
  element: NodeKey;
  pseudo: Pseudo;
  values: TrialValues;
}

/** What is too costly to record for a whole page. Each list of nodes gets one answer a node. */
export interface Inspector {
  glyphsOf(runs: NodeKey[]): Promise<Glyph[][]>;
  stylesOf(elements: NodeKey[]): Promise<Styles[]>;
  /** Only the computed lengths that place and size them. */
  lengthsOf(elements: NodeKey[]): Promise<Styles[]>;
  imagesOf(elements: NodeKey[]): Promise<ShownImage[][]>;
  /** With its pixels at `size`, or else as large as it is drawn. Nothing for a vector image, or if it cannot be read. */
  decodedImage(element: NodeKey, slot: ImageSlot, size?: Size): Promise<DecodedImage | undefined>;
  shapesOf(drawings: NodeKey[]): Promise<Shape[][]>;
  /** What would take a click in the control's place. */
  coversOf(controls: NodeKey[]): Promise<(NodeKey | null)[]>;
  conductOf(elements: NodeKey[]): Promise<(Conduct | null)[]>;
  outline(): Promise<Outline>;
  /** Fetches the document several times, and counts its text nodes that read as each folded text. Nothing if that varies. */
  countServed(texts: string[]): Promise<number[] | undefined>;
  /** Fetches the stylesheet that has this digest again, and tells whether it is the same, if it came. */
  isSheetServedAgain(digest: string): Promise<boolean | undefined>;
  /** Of the DOM and its state, but for the text that the last recording shows. Nothing if that is not all of it. */
  digestBesideText(): Promise<string | undefined>;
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
  /** These two are about the page as it was last recorded. */
  markupOf(): Promise<PageMarkup>;
  /** Nothing where the browser does not hand its tree out. */
  accessibilityOf(): Promise<Accessibility | undefined>;
  /** Of a file that the page names but does not load. Nothing if it cannot be fetched. */
  fileDigestOf(url: string): Promise<string | undefined>;
}

export interface JsonAnswer {
  path: string;
  query: string;
  text: string;
}

/** One side of a page, settled and still open. */
export interface OpenPage {
  readonly summary: LoadSummary;
  readonly inspector: Inspector;
  /** The JSON that it fetched by GET. Recordings do not keep it. */
  jsonAnswers?(): Promise<JsonAnswer[]>;
  /** The page as it is now. */
  record(withPicture: boolean): Promise<Recording>;
  edit(edits: Edit[]): Promise<void>;
  /** Brings into sight what the page keeps out of it. Nothing if this step found nothing to do. */
  unfold(step: UnfoldStep): Promise<Unfolded | undefined>;
  /** Takes one more step from rest. From then on its picture is the window, and boxes are placed in that. */
  show(view: View): Promise<void>;
  /** In place of the last condition, without waking its scripts. Tells whether the browser could do all of it. */
  suppose(condition: Condition): Promise<boolean>;
  close(): Promise<void>;
}

export type OpenPair = Both<OpenPage>;

/** Round 0 is the load that is compared. Later rounds show what varies. */
export type LoadPair = (round: number, media?: Media) => Promise<OpenPair>;
