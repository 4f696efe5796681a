import type { ExploredPart } from '../../model/exploring.ts';
import type { MarkupMode } from '../../model/markup.ts';
import { Memo } from '../../model/memo.ts';
import type { LoadPair } from '../../model/open-page.ts';
import type { PageIdentity } from '../../model/page-key.ts';
import type { Check, Finding, PageResult, Trace } from '../../model/report.ts';
import type { Both, Side } from '../../model/sides.ts';

const MAX_REMEMBERED = 2000;

/** All that decides how one page is compared, as plain data. */
export interface PageSetup {
  /** Its place in the list, which names its pictures. */
  index: number;
  /** As the report names it, with its secrets masked. */
  page: PageIdentity & Both<string>;
  /** The addresses at which the sides are asked for. */
  listed: Both<string>;
  windowWidth: number;
  only?: Check;
  align: boolean;
  /** Unset in recordings from before markup was compared, and where `only` leaves it out. */
  markup?: MarkupMode;
  maxDiffRatio: number;
  /** Unset where nothing is explored. */
  explore?: ExploredPart[];
  /** The side whose sitemap alone has the page. */
  listedOnlyBy?: Side;
  /** It cannot be loaded again, so noise cannot be told from change. */
  isOneOff?: boolean;
  actions?: PageResult['actions'];
}

/** What one page of a run spares the next. */
export interface RunMemory {
  /** The differences that reloads have confirmed. A page that shows only those needs no reload. */
  confirmed: Set<string>;
  memo: Memo;
}

export interface PageContext extends PageSetup, RunMemory {
  load: LoadPair;
  /** Set for the comparison from which exploring starts. */
  isOutlined?: boolean;
  /** Holds a request back until the side's host has room for it. A replay has no hosts. */
  inTurn?<T>(side: Side, request: () => Promise<T>): Promise<T>;
  /** Returns the path to put in the report. */
  writeImage(name: string, png: Uint8Array): string;
}

export interface PageOutcome {
  result: Omit<PageResult, 'production' | 'test' | 'viewport' | 'state'>;
  findings: Finding[];
  markup?: Trace['markup'];
  /** A digest of production's words, if it showed little but a login form. */
  loginForm?: string;
}

export const checksLooks = ({ only }: PageSetup) => !only || only === 'visual';

export const freshMemory = (): RunMemory => ({ confirmed: new Set(), memo: new Memo(MAX_REMEMBERED) });
