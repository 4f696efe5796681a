import type { Finding, Report } from '../../model/report.ts';
import { type SortedNotes, sortNotes } from '../remarks.ts';
import { pageLabels, type Standing, sortFindings } from '../tally.ts';
import { Images, type ReadImage } from './images.ts';
import { MAX_FINDINGS } from './limits.ts';
import type { Content } from './markup.ts';
import { type HtmlWords, htmlWordsOf } from './words.ts';

/** What each part of the HTML report is made from. */
export interface View {
  report: Report;
  words: HtmlWords;
  /** By page index. */
  labels: string[];
  findings: Record<Standing, Finding[]>;
  /** By page index: the failing findings that have a card. */
  failingOn: Finding[][];
  notes: SortedNotes;
  images: Images;
}

/** It is left out of the report and its contents while `count` is 0. Search and filters pick among its `.item`s. */
export interface Section {
  id: string;
  title: string;
  /** In the contents, where the title is too long. */
  tab?: string;
  count: number;
  body: Content;
}

export function viewOf(report: Report, readImage: ReadImage, imageBudget?: number): View {
  const findings = sortFindings(report);
  const failingOn = report.pages.map((): Finding[] => []);
  for (const finding of findings.failing.slice(0, MAX_FINDINGS))
    for (const index of finding.pages) failingOn[index]?.push(finding);
  return {
    report,
    words: htmlWordsOf(report),
    labels: pageLabels(report),
    findings,
    failingOn,
    notes: sortNotes(report),
    images: new Images(report, readImage, imageBudget),
  };
}
