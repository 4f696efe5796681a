import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { code, prose } from '../../../src/report/markdown/text.ts';
import { renderComment, renderFailure, renderSummary } from '../../../src/report/markdown.ts';
import { failedPage, page, report } from '../../support/action/reports.js';
import { partsFullOf, withParts } from '../../support/sample-report.js';

const publication = {
  name: '',
  commit: { sha: 'c0ffee1234567890', url: 'https://github.com/acme/shop/commit/c0ffee1234567890' },
  runUrl: 'https://github.com/acme/shop/actions/runs/1',
  reportUrl: 'https://github.com/acme/shop/actions/runs/1/artifacts/3',
  artifactUrl: 'https://github.com/acme/shop/actions/runs/1/artifacts/2',
};
const changed = (path, fields) => page(path, { status: 'changed', ...fields });
const price = {
  id: 'a',
  kind: 'number',
  summary: 'production: 3,980円 → test: 4,980円',
  before: '3,980円',
  after: '4,980円',
  context: { leading: '月額 ', trailing: '（税込）' },
  pages: [0],
};

test('the comment leads with what changed and where, then names the commit, both origins and the time', () => {
  const comment = renderComment(report([changed('/%E6%96%99%E9%87%91'), page('/')], [price]), publication);
  const lines = comment.split('\n');
  expect(lines[0]).toBe('### 🔶 pageparity: 1 change on 1 of 2 pages');
  expect(lines[4]).toBe(
    '| Number | production `3,980円` → test `4,980円`<br><sub>in `月額 4,980円（税込）`</sub> | [`/料金`](https://shop.example.test/%E6%96%99%E9%87%91) |',
  );
  expect(comment).toContain('1 page is the same.');
  expect(comment).toContain(`[Open the report](${publication.reportUrl})`);
  expect(lines.at(-2)).toMatch(
    /`c0ffee1`.*production `https:\/\/shop.example` · test `https:\/\/shop.example.test` · 2026-03-04 05:06 UTC/,
  );
});

const padding = {
  id: 'b',
  kind: 'style',
  summary: '.btn > a padding 12px → 16px (app.css:214)',
  element: 'button "Buy"',
  style: {
    rule: '.btn > a',
    properties: [{ name: 'padding', before: '12px', after: '16px' }],
    source: { file: '/css/app.css', line: 214, side: 'test' },
  },
  pages: [0],
};

test('a change of style names what it broke, then the rule, both values, the line and the element', () => {
  const breakage = [{ kind: 'clipped', message: 'text "Buy" is now cut off' }];
  expect(renderComment(report([changed('/')], [{ ...padding, breakage }]), publication)).toContain(
    '| Style | **Broken:** text "Buy" is now cut off<br>`.btn > a` `padding` `12px` → `16px` (`app.css:214`)<br><sub>in `button "Buy"`</sub> |',
  );
});

test('how far the rest moved is told of a change only when no other can have moved it', () => {
  const size = { width: 1, height: 1 };
  const moved = (movedBy) => changed('/', { visual: { sizes: { production: size, test: size }, movedBy } });
  const notice = { id: 'c', kind: 'added', summary: '"Notice"', pages: [0] };
  const told = (pages, ...findings) => renderComment(report(pages, findings), publication);
  expect(told([moved(60)], notice)).toContain('| "Notice" (the rest moved down 60 px, unchanged) |');
  expect(told([moved(-8)], notice)).toContain('moved up 8 px');
  expect(told([moved(60)], notice, padding)).not.toContain('the rest moved');
  expect(told([moved(60), moved(80)], { ...notice, pages: [0, 1] })).not.toContain('the rest moved');
});

test('300 pages that fail for one reason are one row, and never a pass', () => {
  const pages = Array.from({ length: 300 }, (_, n) => failedPage(`/${n}`, 'test refuses. Set `resolve`.'));
  const comment = renderComment(report([page('/'), ...pages]), publication);
  expect(comment).toMatch(/^### ❌ pageparity: 300 of 301 pages could not be compared/);
  expect(comment.match(/test refuses\. Set `resolve`\. \| \*\*300 pages/g)).toHaveLength(1);
});

test('a kind of finding that has no label yet is shown by its name and summary', () => {
  const finding = { id: 'a', kind: 'sparkle', summary: '`.btn` padding 12px → 16px', pages: [0] };
  expect(renderComment(report([changed('/')], [finding]), publication)).toContain(
    '| Sparkle | `.btn` padding 12px → 16px |',
  );
});

test('accepted changes, notes and varying elements stay listed, folded', () => {
  const notes = [{ kind: 'no-match', side: 'both', message: 'Nothing matches' }];
  const comment = renderComment(
    report([page('/', { notes, noise: [{ selector: '#clock' }] })], [{ ...price, accepted: true }]),
    publication,
  );
  expect(comment).toMatch(/^### ✅/);
  expect(comment).toMatch(/<summary>1 accepted change<.*3,980円.*1 note<.*Nothing matches.*1 varying.*`#clock`/s);
});

test('the summary states both sizes of a page that grew', () => {
  const sizes = { production: { width: 1280, height: 900 }, test: { width: 1280, height: 960 } };
  const grown = changed('/', { visual: { diffPixels: 1200, diffRatio: 0.1, sizes, regions: [] } });
  expect(renderSummary(report([grown], [price]), publication)).toContain('1,200 px marked, size 1280×900 → 1280×960');
});

test('what was not uploaded is not linked, and a password in a URL is not shown', () => {
  const secret = changed('/', { test: 'https://ci:hunter2@shop.example.test/' });
  const comment = renderComment(report([secret], [price]), { ...publication, reportUrl: '', artifactUrl: '' });
  expect(comment).not.toMatch(/Open the report|Download|hunter2/);
});

const inJapanese = (english) => ({ ...english, run: { ...english.run, lang: 'ja' } });
const urls = { production: 'https://github.com/acme/shop/p.png', test: 'https://github.com/acme/shop/t.png' };
const picturing = (...ids) => ({
  ...publication,
  pictures: new Map(ids.map((id) => [id, { size: { width: 440, height: 130 }, urls }])),
});

test('findings with pictures come before the table, in their order, with each side named', () => {
  const findings = [{ ...price, id: 'first', after: '4|5' }, price, padding];
  const html = marked.parse(renderComment(report([changed('/')], findings), picturing('a')));
  expect(html).toMatch(/<code>4\|5<.*4,980円.*Production.*p\.png.*Test.*t\.png.*What changed.*padding/s);
  expect(html.match(/<strong>Number/g)).toHaveLength(2);
  expect(html).not.toContain('<td>Number');
});

test('in Japanese no English word of ours is left, bold text renders, and the line to paste is unchanged', () => {
  const borrowed = { kind: 'borrowed', side: 'test', message: '本番の CSS' };
  const pages = [0, 1, 2, 3].map((n) => changed(`/${n}`, { notes: [borrowed], noise: [{ selector: '#a' }] }));
  const broken = { ...price, pages: [0, 1, 2, 3], breakage: [{ message: '「購入」が見切れています' }] };
  const accepted = { ...price, id: 'b', accepted: true, reason: 'by 2: 値上げ' };
  const whole = inJapanese(report([...pages, page('/'), failedPage('/x', '応答なし')], [broken, accepted]));
  const line = '/pageparity accept 0123456789-01234567';
  const told = { ...picturing('a'), accepting: { texts: new Map([['a', line]]), outgrown: new Set(['a']) } };
  for (const markdown of [renderComment(whole, told), renderSummary(whole, told)]) {
    const html = marked.parse(markdown);
    expect(html).toContain('本番: <code>3,980円</code> → テスト: <code>4,980円</code>');
    expect(html).toContain(`<code>${line}</code>`);
    const text = html.replace(/<code>.*?<\/code>|<[^>]*>/gs, '');
    expect(text.replace(/pageparity(\.yml)?|UTC|CSS|WARNING/g, '').match(/[a-z]+|\*/gi)).toBeNull();
  }
});

test('2,000 changed pages with long texts fit the comment and the summary, which say how much is left out', () => {
  const long = (n) => `${n}${'𠮷@|` '.repeat(500)}`;
  const pages = Array.from({ length: 4000 }, (_, n) =>
    page(`/${n}/${'x'.repeat(400)}`, {
      test: `https://${'h'.repeat(60)}${n}.test/${'('.repeat(400)}`,
      ...(n < 2000 ? { status: 'changed' } : { status: 'error', error: { side: 'test', message: long(n) } }),
      notes: [{ kind: 'limit', side: 'test', message: long(n) }],
      noise: [{ selector: long(n) }],
    }),
  );
  const findings = pages.map((_, n) => ({
    id: n,
    kind: 'added',
    summary: long(n),
    pages: [n, 0, 1],
    accepted: n >= 2000,
  }));
  const comment = renderComment(report(pages, findings), publication);
  expect(Buffer.byteLength(comment)).toBeLessThan(65_000);
  expect(comment).toMatch(/and 1,9\d\d more in the report.*Why it could not be compared.*Open the report/s);
  // Japanese takes more bytes.
  const japanese = inJapanese(report(pages, findings));
  expect(Buffer.byteLength(renderComment(japanese, picturing(0, 1, 2, 3, 4)))).toBeLessThan(65_000);
  expect(Buffer.byteLength(renderSummary(japanese, publication))).toBeLessThan(1024 * 1024);
});

test.each([
  ['test answered 500.', 'test answered 500.'],
  ['Added: "お知らせ" (3,980円)', 'Added: "お知らせ" (3,980円)'],
  ['Set `resolve: *.test=127.0.0.1`.', 'Set `resolve: *.test=127.0.0.1`.'],
  ['thanks @octocat for #12', 'thanks `@octocat` for `#12`'],
  ['see www.shop.example :tada:', 'see `www.shop.example` `:tada:`'],
])('the sentence %j is written %j', (text, written) => expect(prose(text)).toBe(written));

test('backticks and pipes in page text are shown as they are', () => {
  expect(marked.parse(`| h |\n| --- |\n| ${code('`a` | b')} |`)).toContain('<td><code>`a` | b</code></td>');
});

const hostile = fc
  .array(
    fc.constantFrom(
      ...[
        '@octocat',
        '#1',
        '`',
        '``',
        '|',
        '\\',
        '\n',
        '\r',
        ' ',
        '　',
        '*',
        '_',
        '~~',
        '$',
        '&commat;',
        'a',
        '円',
        '(',
      ],
      ...[
        ')',
        '<img src=x>',
        '</details>',
        '<!--',
        '[a](https://evil.example)',
        'https://evil.example',
        'www.evil.example',
      ],
      ...['a@evil.example', '# ', '> ', ':tada:', '"', '.'],
    ),
    { maxLength: 12 },
  )
  .map((parts) => `x${parts.join('')}`);

const withText = (text, state = text) =>
  report(
    [
      changed('/', {
        state,
        notes: [{ kind: 'limit', side: 'test', message: text }],
        noise: [{ selector: text }],
      }),
      failedPage('/b', text),
    ],
    [
      { ...price, before: text, after: text, context: { leading: text, trailing: text } },
      { id: 'b', kind: 'added', summary: text, pages: [0] },
      {
        ...padding,
        summary: `${text} ${text}${text} (${text}:1)`,
        element: `the ${text}`,
        style: { rule: text, properties: [{ name: text }], source: { file: text, line: 1 } },
        breakage: [{ message: `a ${text}` }],
      },
    ],
  );

test.each([
  ['comment', (text) => renderComment(withText(text), { ...publication, name: text })],
  // Unlike CommonMark, marked loses bold text that follows a link with a backtick in its label.
  [
    'Japanese comment with pictures',
    (text) => renderComment(inJapanese(withText(text, 'default')), picturing('a', 'b')),
  ],
  ['summary', (text) => renderSummary(withText(text), publication)],
  ['journeys and checks', (text) => renderComment(withParts(report([]), ...partsFullOf(text)), publication)],
  ['failure', (text) => renderFailure(text, '2026-01-01', publication)],
])('page text in the %s can add no markup, link or mention', (_, render) => {
  const outsideCode = (text) => marked.parse(render(text)).replace(/<code>.*?<\/code>/gs, '');
  const tags = (html) => html.match(/<[^>]*>/g);
  fc.assert(
    fc.property(hostile, (text) => {
      expect(tags(outsideCode(text))).toEqual(tags(outsideCode('x')));
      expect(outsideCode(text)).not.toMatch(/@|(?<!&)#\d|evil|:tada:|\$/);
    }),
    { seed: 1, numRuns: 350 },
  );
});
