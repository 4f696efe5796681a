// What sitemaps and a crawl have to say.
import { entries } from '../template.ts';

export const discovery = entries({
  examples: { en: '{count} ({items|, })', ja: '{count}件（{items|, }）' },
  'sitemap.strays': {
    en: '{side:sitemap-of} has entries that are no URLs on {host}, left out: {examples}.',
    ja: '{side:sitemap-of}のうち、{host} の URL ではない項目を除外しました: {examples}。',
  },
  'sitemap-of.production': { en: 'The sitemap', ja: 'サイトマップ' },
  'sitemap-of.test': { en: "The test site's sitemap", ja: 'テストサイトのサイトマップ' },
  'sitemap.not-compared': {
    en: "The two sides' sitemaps were not compared, so a page that only test has is not noticed: {why}. Set `test-sitemap` to its place, or to `none`.",
    ja: '本番とテストのサイトマップを比較していないため、テストにしかないページは検出できません: {why}。`test-sitemap` にサイトマップの場所か `none` を指定してください。',
  },
  'sitemap.empty': { en: "test's is empty", ja: 'テスト側のサイトマップが空です' },
  'sitemap.no-twin': {
    en: 'Pages with no test URL were left out: {examples}.',
    ja: 'テスト側の URL がないページを除外しました: {examples}。',
  },
  'sitemap.unread': {
    en: '{why}. Check the sitemap, or list the pages with `urls` or `crawl`.',
    ja: '{why}。サイトマップを確認するか、`urls` または `crawl` でページを指定してください。',
  },
  'sitemap.test-unread': {
    en: "{why}. Mend the test site's sitemap, or set `test-sitemap: none`.",
    ja: '{why}。テストサイトのサイトマップを修正するか、`test-sitemap: none` を設定してください。',
  },
  'sitemap.no-page': {
    en: 'the sitemap lists no page. Use `urls` or `crawl`.',
    ja: 'サイトマップにページがありません。`urls` または `crawl` を使ってください。',
  },
  'sitemap.no-page-of': {
    en: 'the sitemap lists no page of {site}. Use `urls` or `crawl`.',
    ja: 'サイトマップに {site} のページがありません。`urls` または `crawl` を使ってください。',
  },
  'sitemap.other-site': {
    en: 'the sitemap lists no page of {site}. Its entries are on {other}: check `production`.',
    ja: 'サイトマップに {site} のページがありません。項目は {other} のものです。`production` を確認してください。',
  },

  'crawl.unread': {
    en: '{why}. Check `crawl`, or list the pages with `urls` or `sitemap`.',
    ja: '{why}。`crawl` を確認するか、`urls` または `sitemap` でページを指定してください。',
  },
  'crawl.no-login': {
    en: 'The crawl does not run `login`, so it found public pages only. Give it `cookies` or `storage-state`.',
    ja: 'クロールでは `login` を実行しないため、公開ページだけが対象になりました。`cookies` または `storage-state` を指定してください。',
  },
  'crawl.no-browser': {
    en: 'The first page has no links in its HTML, and those that its scripts draw were not followed: {why}',
    ja: '最初のページの HTML にリンクがなく、スクリプトが描画するリンクもたどれませんでした: {why}',
  },
  'crawl.limit': {
    en: 'The crawl stopped at {count} pages, with links left. Raise `crawl-limit`, or narrow it with `exclude`.',
    ja: 'リンクが残っていますが、クロールは{count}ページで打ち切りました。`crawl-limit` を増やすか、`exclude` で対象を絞ってください。',
  },
  'crawl.dead-links': {
    en: 'The crawl left out links that production answers with 4xx: {examples}.',
    ja: '本番が 4xx を返すリンクは、クロールから除外しました: {examples}。',
  },
  'crawl.unread-links': {
    en: 'The crawl could not read the links of some pages: {examples}.',
    ja: 'クロールでリンクを読み取れないページがありました: {examples}。',
  },
  'crawl.queries': {
    en: 'The crawl took only {count} queries of some paths: {examples}.',
    ja: '一部のパスは、クエリを{count}通りまでに絞ってクロールしました: {examples}。',
  },

  // Each `unread` continues a sentence that starts with a URL.
  about: { en: '{subject} {problem}', ja: '{subject} {problem}' },
  'unread.status': { en: 'answers {status}', ja: 'が {status} を返します' },
  'unread.unauthorised': {
    en: 'answers {status} (`auth` gives a side its credentials)',
    ja: 'が {status} を返します（認証情報は `auth` で指定します）',
  },
  'unread.busy': { en: 'keeps answering {status}', ja: 'が {status} を返し続けます' },
  'unread.pause': {
    en: 'asks for a pause of {seconds} s (Retry-After)',
    ja: 'が{seconds}秒の待機を求めています（Retry-After）',
  },
  'unread.proxy-login': {
    en: 'is behind a proxy that wants another user name or password (`HTTPS_PROXY`, `HTTP_PROXY`)',
    ja: 'の取得に使うプロキシの認証に失敗しました（`HTTPS_PROXY`、`HTTP_PROXY`）',
  },
  'unread.proxy': {
    en: 'is behind a proxy that cannot be reached (`HTTPS_PROXY`, `HTTP_PROXY`, `NO_PROXY`)',
    ja: 'の取得に使うプロキシに接続できません（`HTTPS_PROXY`、`HTTP_PROXY`、`NO_PROXY`）',
  },
  'unread.refused': { en: 'refuses the connection', ja: 'に接続を拒否されました' },
  'unread.host': {
    en: 'does not resolve (`resolve` gives a host an address)',
    ja: 'の名前を解決できません（`resolve` でアドレスを割り当てられます）',
  },
  'unread.certificate': {
    en: 'has an invalid certificate (`ignore-https-errors` accepts it)',
    ja: 'の証明書が無効です（`ignore-https-errors` で許可できます）',
  },
  'unread.unknown': { en: 'fails with an unknown error', ja: 'の取得に失敗しました（原因不明）' },
  'unread.code': { en: 'fails with {code}', ja: 'の取得に失敗しました（{code}）' },
  'unread.slow': {
    en: 'takes more than {seconds} s (`timeout`)',
    ja: 'の取得に{seconds}秒以上かかります（`timeout`）',
  },
  'unread.loop': { en: 'redirects in a loop', ja: 'でリダイレクトがループしています' },
  'unread.redirect': { en: 'redirects to {url}', ja: 'が {url} にリダイレクトされます' },
  'unread.redirect-away': {
    en: 'redirects to {url}, where the crawl may not go',
    ja: 'がクロール対象外の {url} にリダイレクトされます',
  },
  'unread.robots': {
    en: 'is disallowed by robots.txt, which can allow `User-agent: pageparity`',
    ja: 'は robots.txt で禁止されています（`User-agent: pageparity` で許可できます）',
  },
  'unread.not-html': { en: 'is not an HTML page', ja: 'は HTML のページではありません' },
  'unread.silent': {
    en: 'is one of {count} pages in a row with no answer',
    ja: 'を含む{count}ページが続けて応答しません',
  },
  'unread.large': { en: 'is larger than {megabytes} MB', ja: 'が {megabytes} MB を超えています' },
  'unread.damaged': {
    en: 'is compressed, and damaged or cut short',
    ja: 'の圧縮データが壊れているか、途中で切れています',
  },
  'unread.cut-short': { en: 'is cut short: its XML does not end', ja: 'の XML が途中で切れています' },
  'unread.no-sitemap': {
    en: 'is not a sitemap: it has no <urlset>, <sitemapindex> or lines of URLs',
    ja: 'はサイトマップではありません（<urlset>、<sitemapindex>、URL の行のいずれもありません）',
  },
  'unread.many-sitemaps': {
    en: 'is one of more than {count} sitemaps',
    ja: 'で、サイトマップの数が上限の{count}件を超えました',
  },
  'unread.deep': {
    en: 'lies under more than {count} indexes',
    ja: 'で、インデックスの入れ子が上限の{count}段を超えました',
  },
  'unread.many-entries': { en: 'takes the list past {count} entries', ja: 'で、項目の数が上限の{count}件を超えました' },
  'unread.entry': {
    en: 'lists {entry}, which is not an http or https URL',
    ja: 'に記載された {entry} は http または https の URL ではありません',
  },
});
