// report.html: one file that needs no script and no network.
import { createHash } from 'node:crypto';
import type { Report } from '../model/report.ts';
import { acceptedSection, alreadyDifferentSection, findingsSection, staleSection } from './html/findings.ts';
import { footer, header } from './html/header.ts';
import { Images, type ReadImage } from './html/images.ts';
import { html, Markup } from './html/markup.ts';
import { widthStyle } from './html/page-detail.ts';
import { changedSection, errorsSection, sameSection } from './html/pages.ts';
import { blockedSection, noiseSection, notesSection } from './html/remarks.ts';
import { STYLE } from './html/style.ts';
import type { View } from './html/view.ts';
import { sortNotes } from './remarks.ts';
import { headline, pageLabels, sortFindings } from './tally.ts';
import { words } from './words.ts';

export type { ReadImage };

const SECTIONS = [
  findingsSection,
  errorsSection,
  changedSection,
  acceptedSection,
  alreadyDifferentSection,
  staleSection,
  notesSection,
  blockedSection,
  noiseSection,
  sameSection,
];

/** `readImage` gets paths relative to the output folder; `imageBudget` is in bytes of the HTML file. */
export function renderHtml(report: Report, readImage: ReadImage, options: { imageBudget?: number } = {}): string {
  const images = new Images(report, readImage, options.imageBudget);
  const view: View = {
    report,
    labels: pageLabels(report),
    findings: sortFindings(report),
    notes: sortNotes(report),
    images,
  };
  const style = STYLE + widthStyle(report) + images.sharedStyle();
  return html`<!doctype html>
    <html lang="${words.lang}">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${new Markup(policy(style, images.beside > 0))}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="referrer" content="no-referrer">
      <title>pageparity: ${headline(report)}</title>
      <link rel="icon" href="data:,">
      <style>${new Markup(style)}</style>
    </head>
    <body>
      ${header(view)}
      <main>${SECTIONS.map((section) => section(view))}</main>
      ${footer(view)}
    </body>
    </html>
`.source;
}

function policy(style: string, usesFiles: boolean): string {
  return [
    "default-src 'none'",
    `style-src 'sha256-${createHash('sha256').update(style).digest('base64')}'`,
    // A page opened from disk has no origin for 'self' to match.
    `img-src data:${usesFiles ? " 'self' file:" : ''}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
