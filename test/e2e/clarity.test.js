// The built CLI, a real browser and the real SDK. The stand-in's confidences are made up.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pageparity } from '../support/cli.js';
import { JEV_KEY, JEV_MODEL, serveJev } from '../support/jev.js';
import { serve } from '../support/server.js';

const html = (body) => `<!doctype html><meta charset=utf-8><title>ノート</title>${body}`;

const CROWDED = `<h1>見出し</h1><h2>小見出し</h2><h3>細目</h3><h2 hidden>NO</h2>
<a href=/no style="position:absolute;top:-40px">NO skip</a>
<a href=/no style="position:absolute;left:-9999px">NO parked</a>
<a href=/no style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)">NO reader</a>
<nav style="position:fixed;inset:0 0 0 auto;transform:translateX(100%)"><a href=/no>NO drawer</a></nav>
<p style="opacity:0"><a href=/no>NO clear</a></p><p style="visibility:hidden"><a href=/no>NO hidden</a></p>
<div style="height:0;overflow:hidden"><a href=/no>NO folded</a></div><button disabled>NO disabled</button>
<iframe hidden srcdoc="<a href=/no>NO frame</a>"></iframe>
<details><summary>メニュー</summary><a href=/settings>設定</a></details>
<button aria-label=閉じる>×</button>
<a href=/search><svg width=20 height=20><title>検索</title><circle r=9 /></svg></a>
<a href="/me?token=0123456789abcdef">${JEV_KEY}</a><a href="javascript:void 0">印刷<span hidden>NO</span></a>
<div style="height:30px;overflow:auto"><p style="height:99px"></p><button title=下へ style="width:20px;height:20px"></button></div>
<div id=host></div><script>host.attachShadow({ mode: 'closed' }).innerHTML = '<a href=/shadow>影</a>'</script>
<iframe srcdoc="<meta charset=utf-8><a href=/framed>枠</a>"></iframe>
<p style="margin-top:2000px"><a href=/far>ずっと<ruby>下<rt>した</rt></ruby></a>`;

const pagesOf = (isTest) => ({
  '/crowded': CROWDED,
  '/1': `${isTest ? '' : '<nav class=crumb><a href=/>一覧</a></nav>'}
    <a href=/2>${isTest ? '' : '<div>次のページ</div>'}<div>スタック</div></a><p class=end style="margin-top:2000px">終`.concat(
    `<script>new IntersectionObserver(([seen]) => {
      if (seen.isIntersecting) localStorage.read = 1;
      if (seen.isIntersecting && location.search) fetch('/read', { method: 'POST' });
    }).observe(document.querySelector('.end'))</script>`,
  ),
  '/list': `<a id=go href=/1>今すぐ読む</a><button id=who></button>
    <script>if (localStorage.read) go.outerHTML = '<a href=/2>続きから読む</a>'; who.append(localStorage.who ?? '')</script>`,
  '/login': '<form><input name=user><input type=password><button>ログイン</button></form>',
  '/members': '<script>location.replace("/login")</script>',
  '/blank': '<p>準備中',
  '/buy': '<form method=post><input type=submit></form>',
  ...(isTest && { '/new': '<a href=/2>次のページ</a>' }),
});

const CHECKS = {
  crowded: 'page: /crowded, answer: none',
  menu: 'page: /crowded, answer: { role: link, name: 設定 }, steps: [{ click: summary }]',
  next: 'page: /1, answer: /2',
  back: 'page: /1, answer: { selector: .crumb }',
  resume: 'page: /list, answer: /2, local-storage: { who: 花子 }, steps: [{ open: /1?sync }, { scroll: .end }]',
  fresh: 'page: /new, answer: /2',
  stuck: 'page: /new, answer: /2, steps: [{ click: .absent }]',
};
const UNREADABLE = {
  locked: 'page: /members, answer: none',
  bought: 'page: /buy, answer: none, steps: [{ click: input }]',
  blank: 'page: /blank, answer: none',
};

let sites;
let jev;
const filesFor = (names, withProduction = true) => ({
  'pageparity.yml': `${withProduction ? `production: ${sites[0].origin}` : ''}
test: ${sites[1].origin}
clarity:
${names.map((name) => `  - { goal: ${name}, ${CHECKS[name] ?? UNREADABLE[name]} }`).join('\n')}`,
});
const checkIn = ({ report }, goal) => report.clarity.checks.find((check) => check.goal === goal);
const askedFor = (goal) => jev.questions.filter(({ state }) => state.goal === goal);
const optionsFor = (goal) => Object.values(askedFor(goal)[0].questions.next.criteria).slice(0, -1);

beforeAll(async () => {
  const site = (pages) => serve(({ url }) => pages[url.split('?')[0]] && html(pages[url.split('?')[0]]));
  sites = await Promise.all([false, true].map((isTest) => site(pagesOf(isTest))));
  jev = await serveJev(({ state, labelOf }) => ({
    choice: labelOf(state.goal === 'menu' ? '/settings' : '/2'),
    confidence: state.goal === 'next' && labelOf('次のページ') === 'none' ? 0.57 : 0.93,
  }));
});
afterAll(() => {
  for (const server of [...sites, jev]) server.close();
});

describe('a run with a key', () => {
  let run;
  beforeAll(async () => {
    const env = { ...jev.env, TYPESAFE_LOG_LEVEL: 'debug' };
    run = await pageparity(['clarity'], { files: filesFor(Object.keys(CHECKS)), env });
  });

  test('offers what a reader can see anywhere on the page, and nothing else', () => {
    expect(askedFor('crowded')[0].state).toEqual({
      goal: 'crowded',
      path: '/crowded',
      title: 'ノート',
      headings: ['見出し', '小見出し'],
    });
    expect(optionsFor('crowded')).toEqual([
      'メニュー (button)',
      '閉じる (button)',
      '検索 (link to /search)',
      '*** (link to /me?token=***)',
      '印刷 (button)',
      '下へ (button)',
      '影 (link to /shadow)',
      'ずっと下 (link to /far)',
      '枠 (link to /framed)',
    ]);
  });

  test('asks once about a screen that is the same on both sides, and the test side first', () => {
    expect(jev.questions.map(({ state }) => state.goal)).toEqual([
      'crowded',
      'menu',
      'next',
      'resume',
      'fresh',
      'next',
    ]);
    expect(optionsFor('next')).toEqual(['スタック (link to /2)']);
    expect(run.report.clarity).toMatchObject({ gates: true, calls: 6, tokens: { output: 6 } });
    expect(checkIn(run, 'crowded')).toMatchObject({ status: 'passed', readings: { production: { choice: 'none' } } });
  });

  test('warns of a drop, with both figures and the lost words', () => {
    expect(checkIn(run, 'next')).toMatchObject({
      status: 'warning',
      readings: { production: { confidence: 0.93 }, test: { confidence: 0.57, right: true } },
      wording: { lost: ['次のページ'], gained: [] },
      trend: [{ model: JEV_MODEL, confidence: 0.57, right: true }],
    });
  });

  test('fails a check whose right answer is gone', () => {
    expect(checkIn(run, 'back')).toMatchObject({
      status: 'failed',
      reason: 'answer-missing',
      readings: { production: { answer: { text: '一覧' } } },
    });
  });

  test('sets a screen up by opening a menu, reading another page or seeding storage, and writes to no site', () => {
    expect(checkIn(run, 'menu').status).toBe('passed');
    expect(optionsFor('resume')).toEqual(['続きから読む (link to /2)', '花子 (button)']);
    expect(sites.flatMap(({ requests }) => requests).filter(({ method }) => method !== 'GET')).toEqual([]);
  });

  test('makes an error of a step that cannot be done, but not of a page that production lacks', () => {
    expect(checkIn(run, 'stuck')).toMatchObject({ status: 'error', reason: 'not-read' });
    expect(checkIn(run, 'stuck').readings.test.error.message).toContain('click .absent');
    expect(checkIn(run, 'fresh').status).toBe('passed');
    expect(checkIn(run, 'fresh').readings.production.error.message).toContain('404');
    expect(run.code).toBe(2);
  });

  test('shows the key nowhere', () => {
    const files = ['report.json', 'report.html'].map((name) => readFileSync(join(run.out, name), 'utf8'));
    expect([run.output, ...files, JSON.stringify(jev.questions)].join()).not.toContain(JEV_KEY);
  });

  test('sends the bodies that a dry run prints, which needs no key and writes nothing', async () => {
    const calls = jev.requests.length;
    const env = { TYPESAFE_BASE_URL: jev.origin };
    const dry = await pageparity(['clarity', '--dry-run'], { files: filesFor(['next', 'back']), env });
    expect(JSON.parse(dry.stdout)).toEqual(askedFor('next'));
    expect(dry.stderr).toMatch(/lost "次のページ".*\.crumb, is missing on test.*2 calls would be made/s);
    expect([dry.code, jev.requests.length, readdirSync(dry.cwd)]).toEqual([1, calls, ['pageparity.yml']]);
  });
});

describe('a run with no key and only a test site', () => {
  let run;
  beforeAll(async () => {
    const files = filesFor(['next', 'back', ...Object.keys(UNREADABLE)], false);
    run = await pageparity(['clarity'], { files, env: { TYPESAFE_BASE_URL: jev.origin } });
  });

  test('skips a check, and still fails one whose answer is missing', () => {
    expect(checkIn(run, 'next')).toMatchObject({ status: 'skipped', reason: 'no-key' });
    expect(Object.keys(checkIn(run, 'next').readings)).toEqual(['test']);
    expect(checkIn(run, 'back')).toMatchObject({ status: 'failed', reason: 'answer-missing' });
    expect(run.report.clarity.calls).toBe(0);
  });

  test.each([
    ['locked', 'a login page'],
    ['bought', '`allow-requests`'],
    ['blank', 'no link or button'],
  ])('makes an error of the %s screen, where `none` would pass', (goal, words) => {
    expect(checkIn(run, goal).status).toBe('error');
    expect(checkIn(run, goal).readings.test.error.message).toContain(words);
  });
});
