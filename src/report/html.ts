// report.html: one file that needs no network, and that reads without its script.

import { createHash } from 'node:crypto';
import type { Report } from '../model/report.ts';
import script from './html/browser/main.ts?bundled';
import { claritySection } from './html/clarity.ts';
import { filter, keysDialog, matches } from './html/controls.ts';
import { acceptedSection, alreadyDifferentSection, findingsSection, staleSection } from './html/findings.ts';
import { footer, header } from './html/header.ts';
import type { ReadImage } from './html/images.ts';
import { failedJourneysSection, passedJourneysSection } from './html/journeys.ts';
import { html, Markup } from './html/markup.ts';
import { markupSection } from './html/markup-changes.ts';
import { changedSection, errorsSection, sameSection } from './html/pages.ts';
import { blockedSection, notesSection } from './html/remarks.ts';
import { viewerTemplates, widthStyle } from './html/screenshots.ts';
import { setAsideSection } from './html/set-aside.ts';
import stylesheet from './html/styles/main.css?bundled';
import { type HtmlOptions, type Section, type View, viewOf } from './html/view.ts';
import { localised } from './localise.ts';
import { headline } from './tally.ts';
import { figure } from './words.ts';

export type { ReadImage };

const SECTIONS: ((view: View) => Section)[] = [
  failedJourneysSection,
  findingsSection,
  errorsSection,
  claritySection,
  changedSection,
  markupSection,
  acceptedSection,
  alreadyDifferentSection,
  staleSection,
  notesSection,
  blockedSection,
  setAsideSection,
  passedJourneysSection,
  sameSection,
];

/** `readImage` gets paths relative to the output folder. */
export function renderHtml(report: Report, readImage: ReadImage, options: HtmlOptions = {}): string {
  const view = viewOf(localised(report), readImage, options);
  const { words, images } = view;
  const sections = SECTIONS.map((make) => make(view)).filter(({ count }) => count > 0);
  const style = stylesheet + widthStyle(report) + images.sharedStyle();
  return html`<!doctype html>
    <html lang="${words.lang}">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${new Markup(policy(style, view))}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="referrer" content="${view.isServed ? 'same-origin' : 'no-referrer'}">
      <title>pageparity: ${headline(view.report)}</title>
      <link rel="icon" href="data:,">
      <style>${new Markup(style)}</style>
      <script>${new Markup(script)}</script>
      ${viewerTemplates(view)}
    </head>
    <body>
      ${keysDialog(view)}
      ${header(view)}
      <aside>${filter(view)}<nav aria-label="${words.contents}">${sections.map(tab)}</nav></aside>
      <main>${matches(view)}${sections.map(section)}</main>
      ${footer(view)}
    </body>
    </html>
`.source;
}

const counted = (title: string, count: number) => html`${title} <span class="count">${figure(count)}</span>`;

const tab = ({ id, title, tab = title, count }: Section) => html`<a href="#${id}">${counted(tab, count)}</a>`;

const section = ({ id, title, count, body }: Section) =>
  html`<section id="${id}"><h2>${counted(title, count)}</h2>${body}</section>`;

const hashSource = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

function policy(style: string, { images, isServed }: View): string {
  return [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(style)}`,
    // A page opened from disk has no origin for 'self' to match.
    `img-src data:${images.beside > 0 ? " 'self' file:" : ''}`,
    "base-uri 'none'",
    `form-action '${isServed ? 'self' : 'none'}'`,
  ].join('; ');
}
