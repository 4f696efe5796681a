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
  /** By the local page, whose routes it may use. */
  isServed: boolean;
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

export interface HtmlOptions {
  /** In bytes of the HTML file. */
  imageBudget?: number;
  isServed?: boolean;
}

export function viewOf(report: Report, readImage: ReadImage, { imageBudget, isServed = false }: HtmlOptions): View {
  const words = htmlWordsOf(report);
  const findings = sortFindings(report);
  const failingOn = report.pages.map((): Finding[] => []);
  for (const finding of findings.failing.slice(0, MAX_FINDINGS))
    for (const index of finding.pages) failingOn[index]?.push(finding);
  return {
    report,
    words,
    isServed,
    labels: pageLabels(report, words.viewportName),
    findings,
    failingOn,
    notes: sortNotes(report),
    images: new Images(report, readImage, imageBudget),
  };
}
