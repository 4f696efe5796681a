import type { ExploredPart } from './exploring.ts';
import type { Size } from './geometry.ts';
import type { MarkupMode } from './markup.ts';
import type { Both } from './sides.ts';
import type { Step } from './steps.ts';

export interface Viewport extends Size {
  /** `desktop`, `tablet`, `mobile`, or a size such as `1440x900`. */
  name: string;
  /** Emulates a phone or tablet: touch, its user agent and the viewport meta tag. */
  mobile: boolean;
}

/** One comparison to make, with every per-page option worked out. */
export interface Target {
  production: string;
  test: string;
  /** The `user:password` that was written in a URL, and has been taken out of it. */
  basic?: Partial<Both<string>>;
  viewport: Viewport;
  /** `default` for the page as it loads. */
  state: string;
  /** A journey leads to it, so it is not loaded like a page. */
  checkpoint?: boolean;
  /** What leads from the loaded page to that state. */
  steps: Step[];
  ignore: string[];
  remove: string[];
  ignoreText: string[];
  scope: string[];
  share: string[];
  click: string[];
  markup: MarkupMode;
  maxDiffRatio: number;
  /** Unset where nothing is explored. */
  explore?: ExploredPart[];
}
