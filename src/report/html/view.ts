import type { Finding, Report } from '../../model/report.ts';
import type { SortedNotes } from '../remarks.ts';
import type { Standing } from '../tally.ts';
import type { Images } from './images.ts';

/** What each part of the HTML report is made from. */
export interface View {
  report: Report;
  /** By page index. */
  labels: string[];
  findings: Record<Standing, Finding[]>;
  notes: SortedNotes;
  images: Images;
}

/** Findings past this many are in report.json only. */
export const MAX_FINDINGS = 1000;

/** How long each of `lists` lists may be, so that together they stay a size that a browser opens at once. */
export const shareOfRows = (lists: number) => Math.min(2000, Math.max(10, Math.floor(20_000 / lists)));
