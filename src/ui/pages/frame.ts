// What every page has around it.
import { createHash } from 'node:crypto';
import { LANGS, type Lang } from '../../model/lang.ts';
import { type Content, html, Markup, withCode } from '../../report/html/markup.ts';
import script from '../client/main.ts?bundled';
import type { PageWords } from '../words/words.ts';
import style from './style/main.css?bundled';

export interface Frame {
  lang: Lang;
  words: PageWords;
  /** As the browser reached the server. */
  origin: string;
  /** Where to return after a change of language. */
  here: string;
}

const hashOf = (source: string) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

export const POLICY = [
  "default-src 'none'",
  `script-src ${hashOf(script)}`,
  `style-src ${hashOf(style)}`,
  "img-src 'self' data:",
  "connect-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

const LANGUAGE_NAMES: Record<Lang, string> = { en: 'English', ja: '日本語' };

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><rect x="1" y="2" width="8" height="16" rx="2" fill="#2f5fdd"/><rect x="11" y="2" width="8" height="16" rx="2" fill="#eaa31c"/></svg>',
)}`;

export function framed({ lang, words, here }: Frame, title: string, main: Content): string {
  const languages = LANGS.map(
    (each) =>
      html`<button name="lang" value="${each}" lang="${each}" aria-pressed="${String(each === lang)}">${LANGUAGE_NAMES[each]}</button>`,
  );
  return html`<!doctype html>
    <html lang="${lang}">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title} · pageparity</title>
      <link rel="icon" href="${ICON}">
      <style>${new Markup(style)}</style>
    </head>
    <body>
      <header class="bar">
        <a class="brand" href="/"><img src="${ICON}" alt="" width="20" height="20">pageparity</a>
        <form class="languages" id="languages" method="post" action="/language" aria-label="${words.language}">
          <input type="hidden" name="back" value="${here}">${languages}
        </form>
      </header>
      <main><p class="notice" id="offline" data-status="error" role="alert" hidden>${words.offline}</p>${main}</main>
      <script>${new Markup(script)}</script>
    </body>
    </html>
`.source;
}

export function messagePage(frame: Frame, message: string): string {
  const { words } = frame;
  return framed(
    frame,
    words.sorry,
    html`<h1>${words.sorry}</h1>${notice(message)}<p><a href="/">${words.allRuns}</a></p>`,
  );
}

export const notice = (message: string | false | undefined, status = 'error') =>
  message &&
  html`<div class="notice" data-status="${status}">${message.split('\n').map((line) => html`<p>${withCode(line)}</p>`)}</div>`;
