import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { localised } from '../../src/report/localise.ts';
import { renderComment } from '../../src/report/markdown.ts';
import { CHANGED, SAME } from '../support/explored-pages.js';
import { replayTwins } from '../support/replay.js';

const run = replayTwins('explore', { ...CHANGED, ...SAME });

/** Pages that share a colour are one edit, whose members are the pages' own findings. */
function findingsOn(name) {
  const index = run.report.pages.findIndex(({ production }) => production.endsWith(`/${name}/`));
  return run.report.findings
    .flatMap((finding) => finding.members ?? finding)
    .filter(({ pages }) => pages.includes(index));
}
const summariesOn = (name) =>
  findingsOn(name).map(({ summary }) => summary.replace(/ \((@|was |[\w-]+\/:).*?\)(?=;|$)/, ''));
const conditionsOn = (name) => run.page(name).explored.conditions?.map(({ message }) => message);

describe('a change that shows only under a condition is one finding, which says where', () => {
  test.each([
    ['hover', 'on hover: .btn:hover background #059 → #c00 (app.css:2)'],
    ['hover-above', 'on hover: .card:hover h2 color #c00 → #060'],
    ['hover-beside', 'on hover: label:hover + .tip no longer applies: opacity 1 → 0; hides "As on your card"'],
    ['hover-elsewhere', 'on hover: .card:hover h2 no longer applies: color #c00 → #000000'],
    ['menu-style', 'on hover: .sub li color #060 → #c00'],
    ['menu-inherits', 'on hover: .menu color #063 → #c33'],
    ['bare-on-phone', 'at 375 px: .hero background #063 → #c36'],
    ['menu-price', 'on hover: production: 980 → test: 890'],
    ['hover-variable', 'on hover: :root --lit #059 → #c00; affects text-decoration-color, color'],
    ['hover-underline', 'on hover: .btn text-decoration-color #059 → #fc0'],
    ['hover-and-focus', 'on hover or on focus: .btn:hover, .btn:focus color #059 → #c00'],
    ['focus', 'on focus: .q:focus-visible no longer applies: outline 3px solid #059 → none'],
    ['focus-within', 'on focus: form:focus-within background #eef → #fcc'],
    ['focus-by-click', 'on focus by a click: button:focus no longer applies: background #fc0 → #efefef'],
    ['skip-link', 'on focus: .skip:focus no longer applies: top 0 → -60px; hides "Skip"'],
    ['active', 'while pressed (active): .btn:active color #059 → #c00'],
    ['checked', 'when checked: :checked + label no longer applies: font-weight 700 → 400'],
    ['disabled', 'when disabled: button:disabled opacity .3 → 1'],
    ['invalid', 'when invalid: input:invalid no longer applies: border-color #c00 → #999999'],
    ['phone', 'at 600 px and below: .cards display block → flex'],
    ['moved-breakpoint', 'from 600 to 639 px: .cards display flex → block'],
    ['off-page', expect.stringMatching(/^at 600 px and below: /)],
    ['shorter', 'at 500 px and below: .cards display block → flex'],
    ['end-of-range', 'at 1024 px and below: .hero max-width 900px → 920px'],
    ['wide', 'at 1440 px and above: .btn color #060 → #c00'],
    ['fluid', 'at 375 px: .hero no longer applies: max-width 100% → none'],
    ['container', 'at 560 px: .cards display flex → block'],
    ['phone-text', 'below 768 px: production: 0120-111 → test: 0120-999'],
    ['phone-hover', 'on hover, at 600 px and below: .btn:hover color #059 → #c00'],
    ['dark', 'in the dark scheme: .n color #eee → #000000'],
    ['dark-variable', 'in the dark scheme: .n color #eeeeee (--ink) → #111'],
    ['dark-by-script', 'in the dark scheme: .dark .n color #059 → #c00'],
    ['print', 'in print: nav no longer applies: display none → block; shows "Home"'],
    ['motion', 'with reduced motion: link "Buy" now moves; .btn transition none → color 1s'],
    ['sticky', 'while scrolling: header "Tea house" no longer stays in view; header position sticky → relative'],
    [
      'sticky-held',
      'while scrolling: header "Tea house" no longer stays in view; .page now applies: overflow-x visible → hidden',
    ],
    ['sticky-clear', 'while scrolling: header no longer applies: background #fff → transparent'],
    ['cursor', 'on hover: button no longer applies: cursor pointer → default'],
    ['unclickable', '.btn now applies: pointer-events auto → none'],
    ['inert', 'link "Buy" can no longer be clicked'],
    ['other-origin', 'on hover: .btn:hover color #005599 (--old) → #cc0000 (--new) (new.css:1)'],
    ['shadow', 'on hover: :host(:hover) b color #059 → #c00'],
    ['by-script', 'on hover: .btn:hover color rgb(0, 85, 153) → rgb(204, 0, 0)'],
    ['nested', expect.stringMatching(/^on hover: \.md\\:lit.* color #059 → #c00$/)],
  ])('%s', (name, summary) => {
    expect(run.page(name).status).toBe('changed');
    expect(summariesOn(name)).toEqual([summary]);
    expect(findingsOn(name)[0].example.crops).toBeDefined();
  });
});

test('a change that shows at rest is not told again, and costs no look elsewhere', () => {
  expect(summariesOn('also-at-rest')).toEqual(['.btn padding 4px → 9px']);
  expect(conditionsOn('also-at-rest')).toBeUndefined();
});

test.each(Object.keys(SAME))('rules that come to the same raise nothing: %s', (name) => {
  expect(run.page(name)).toMatchObject({ status: 'same', findings: [] });
});

test('respelt, unmatched and overridden rules are not even looked at', () => {
  expect(['respelt', 'unmatched', 'overridden'].map(conditionsOn)).toEqual([undefined, undefined, undefined]);
});

test('a page lists the conditions under which it was compared', () => {
  expect(conditionsOn('sticky-wrapped')).toEqual(['at 375, 768, 1920 px', 'while scrolling']);
  expect(readFileSync(join(run.out, 'report.html'), 'utf8')).toContain('explored: hover, focus');
});

test('what varies inside a menu is set aside', () => {
  expect(run.page('menu-clock').setAside).toMatchObject([{ reason: 'varies' }]);
});

test('rules that differ under a condition which is not emulated get a warning', () => {
  expect(run.page('low-window').notes).toMatchObject([
    { kind: 'unreached', message: expect.stringContaining('(max-height: 400px)') },
  ]);
});

test('a control that takes no click, and text that loses its contrast in the dark, are breakage', () => {
  expect(['unclickable', 'inert', 'dark'].map((name) => findingsOn(name)[0].breakage[0].kind)).toEqual([
    'unclickable',
    'unclickable',
    'unreadable',
  ]);
});

test('a container query is named as one', () => {
  expect(findingsOn('container')[0].summary).toContain('@container (width < 540px)');
});

test('an acceptance binds where the change shows', () => {
  const outcomeOn = (name) => Object.values(findingsOn(name)[0].outcomes)[0];
  expect(outcomeOn('moved-breakpoint')).toEqual({ display: 'block', where: '600-639px' });
  expect(outcomeOn('hover-and-focus').where).toBe('focus, hover');
});

test('one colour through many rules is one finding, with their conditions', () => {
  expect(run.report.findings.find(({ members }) => members?.length > 2).summary).toMatch(
    /^on hover or on focus or .*: color #005599 → #cc0000 in \d+ rules$/,
  );
});

test('the comment and the Japanese report say where', () => {
  expect(renderComment(run.report, { name: '', commit: { sha: 'abc', url: '' }, runUrl: '' })).toContain(
    'on hover: production `980` → test `890`',
  );
  const { findings } = localised({ ...run.report, run: { ...run.report.run, lang: 'ja' } });
  expect(findings.map(({ summary }) => summary)).toContain('幅768px未満: 本番: 0120-111 → テスト: 0120-999');
});

test('all that a moved breakpoint changes is one finding', () => {
  expect(run.page('moved-layout').summaries).toEqual([
    'from 701 to 760 px: a breakpoint moved, (max-width: 700px) → (max-width: 760px), which makes 2 changes',
  ]);
});

test('a new rule that outweighs those for hover and phones is told at rest, and not looked for there', () => {
  expect(summariesOn('outweighed')).toHaveLength(1);
  expect(conditionsOn('outweighed')).toBeUndefined();
});

test('a change at rest does not hide another to the same property on a phone', () => {
  expect(summariesOn('rest-and-phone').sort()).toEqual([
    '.btn padding 5px → 8px',
    'at 600 px and below: .btn padding 5px → 16px',
  ]);
});
