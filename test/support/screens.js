// Screens for the clarity checks, as capture would give them.
import { siteOf } from '../../src/clarity/destination.ts';
import { sheetFor } from '../../src/clarity/question.ts';
import { Secrets } from '../../src/config/access/secrets.ts';

const PAGE = { production: 'https://example.com/notes/1', test: 'http://localhost:3000/notes/1' };

/** `controls` are [text, href, matches]. An `answer` that starts with a slash or a hash is a URL. */
export function sheetOf(controls, options = {}) {
  const { answer = 'none', side = 'test', page = PAGE, secret = '', goal = 'Go on', model = 'jev-latest' } = options;
  const url = page[side];
  const secrets = new Secrets();
  secrets.add(secret);
  const screen = {
    url,
    title: options.title ?? 'ノート',
    headings: options.headings ?? ['はじめに'],
    controls: controls.map(([text, href, matches]) => ({ text, href: href && new URL(href, url).href, matches })),
  };
  return sheetFor(screen, {
    goal,
    answer: /^[/#]/.test(answer) ? { url: new URL(answer, page.production).href } : answer,
    site: siteOf(page, side, url),
    model,
    redact: (text) => secrets.redact(text),
  });
}
