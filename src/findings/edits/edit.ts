// What a kind of edit must offer.
import type { Message } from '../../messages/message.ts';
import type { Finding } from '../../model/report.ts';

/** One way to read a finding as part of a larger edit. */
export interface Pattern {
  /** The same for all the findings of one edit. It goes into the id of the finding that joins them. */
  key: string;
  /** Findings with the same place count once, as do the words of one cell. Without it, each counts. */
  places?: string[];
  /** Only findings that share a page with the worst one join, as a name may mean something else elsewhere. */
  sharesPage?: true;
  /** In place of the usual three: two, where two alike are no chance. */
  minPlaces?: number;
  /** The members come worst first. */
  tell(places: number, members: Finding[]): { summary: Message } & Partial<Pick<Finding, 'kind' | 'before' | 'after'>>;
}

/** Every pattern that accounts for all that the finding says. */
export type Edit = (finding: Finding) => Pattern[];
