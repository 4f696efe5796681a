// Notes on a page, and warnings about the list of pages.
import { type Catalogue, kept } from './grammar.ts';

export const notes: Catalogue = {
  note: {
    'The test page loads {paths} and more from production, so a change to them would not show.':
      'テストのページが {paths} などを本番から読み込んでいるため、これらの変更は検出できません。',
    'The test page loads {paths} from production, so a change to them would not show.':
      'テストのページが {paths} を本番から読み込んでいるため、その変更は検出できません。',
    'Neither side has a target for: {step}': '操作の対象が本番にもテストにもありません: {step}',
    'Nothing matches the click selector {selector}.':
      'クリック対象のセレクター {selector} に一致する要素がありません。',
    'Stopped clicking after 300 clicks.': 'クリックは300回で打ち切りました。',
    'A socket, event stream or worker was still sending when the page was compared.':
      '比較した時点で、ソケット、イベントストリーム、ワーカーのいずれかが送信を続けていました。',
    'Compared without waiting any longer for {url}, which had not finished.':
      '{url} の読み込みが終わらないため、完了を待たずに比較しました。',
    'Still busy after {number} s, and compared as it was then.':
      '{number}秒たってもページが落ち着かないため、その時点の状態で比較しました。',
    'The page keeps growing as it is scrolled; only its start was compared.':
      'スクロールするたびにページが伸び続けるため、先頭部分だけを比較しました。',
    'A step led to another site, {origin}, and was not followed.':
      '操作の移動先が別のサイト（{origin}）だったため、移動しませんでした。',
    'Blocked {method} {path}, as it could change data. `allow-requests` lets it through.':
      '{method} {path} はデータを変更するおそれがあるため、ブロックしました。`allow-requests` で許可できます。',
    '{failed:failed-request} Neither side shows what it would have brought.':
      '{failed}その内容は本番にもテストにも表示されていません。',
    '{failed:failed-request}': '{failed}',
  },
  'failed-request': {
    '{method} {path} answered {number}.': '{method} {path} が {number} を返しました。',
    '{method} {path} failed ({reason}).': '{method} {path} に失敗しました（{reason}）。',
  },
  method: kept(/^[A-Z]+$/),

  warning: {
    '{sitemap} has entries that are no URLs on {host:word}, left out: {examples}':
      '{sitemap}のうち、{host} の URL ではない項目を除外しました: {examples}',
    "The two sides' sitemaps were not compared, so a page that only test has is not noticed: {why:unread?}. Set `test-sitemap` to its place, or to `none`.":
      '本番とテストのサイトマップを比較していないため、テストにしかないページは検出できません: {why}。`test-sitemap` にサイトマップの場所か `none` を指定してください。',
    'Pages with no test URL were left out: {examples}': 'テスト側の URL がないページを除外しました: {examples}',
    'The crawl does not run `login`, so it found public pages only. Give it `cookies` or `storage-state`.':
      'クロールでは `login` を実行しないため、公開ページだけが対象になりました。`cookies` または `storage-state` を指定してください。',
    'The crawl stopped at {number} pages, with links left. Raise `crawl-limit`, or narrow it with `exclude`.':
      'リンクが残っていますが、クロールは{number}ページで打ち切りました。`crawl-limit` を増やすか、`exclude` で対象を絞ってください。',
    'The crawl left out links that production answers with 4xx: {examples}':
      '本番が 4xx を返すリンクは、クロールから除外しました: {examples}',
    'The crawl could not read the links of some pages: {examples}':
      'クロールでリンクを読み取れないページがありました: {examples}',
    'The crawl took only {number} queries of some paths: {examples}':
      '一部のパスは、クエリを{number}通りまでに絞ってクロールしました: {examples}',
  },
  sitemap: { 'The sitemap': 'サイトマップ', "The test site's sitemap": 'テストサイトのサイトマップ' },
  // Long ones are cut short.
  examples: { '{number} ({items}).': '{number}件（{items}）。', '{number} ({items}…': '{number}件（{items}…）' },

  /** Why a sitemap or a page of a crawl could not be read. */
  unread: {
    "test's is empty": 'テスト側のサイトマップが空です',
    '{url:word} {problem}': '{url} {problem}',
  },
  problem: {
    'answers {number}': 'が {number} を返します',
    'answers {number} (`auth` gives a side its credentials)':
      'が {number} を返します（認証情報は `auth` で指定します）',
    'keeps answering {number}': 'が {number} を返し続けます',
    'asks for a pause of {number} s (Retry-After)': 'が{number}秒の待機を求めています（Retry-After）',
    'refuses the connection': 'に接続を拒否されました',
    'does not resolve (`resolve` gives a host an address)':
      'の名前を解決できません（`resolve` でアドレスを割り当てられます）',
    'has an invalid certificate (`ignore-https-errors` accepts it)':
      'の証明書が無効です（`ignore-https-errors` で許可できます）',
    'fails with an unknown error': 'の取得に失敗しました（原因不明）',
    'fails with {code}': 'の取得に失敗しました（{code}）',
    'takes more than {number} s (`timeout`)': 'の取得に{number}秒以上かかります（`timeout`）',
    'redirects in a loop': 'でリダイレクトがループしています',
    'redirects to {url:word}': 'が {url} にリダイレクトされます',
    'redirects to {url:word}, where the crawl may not go': 'がクロール対象外の {url} にリダイレクトされます',
    'is disallowed by robots.txt, which can allow `User-agent: pageparity`':
      'は robots.txt で禁止されています（`User-agent: pageparity` で許可できます）',
    'is not an HTML page': 'は HTML のページではありません',
    'is one of {number} pages in a row with no answer': 'を含む{number}ページが続けて応答しません',
    'is larger than {number} MB': 'が {number} MB を超えています',
    'is compressed, and damaged or cut short': 'の圧縮データが壊れているか、途中で切れています',
    'is cut short: its XML does not end': 'の XML が途中で切れています',
    'is not a sitemap: it has no <urlset>, <sitemapindex> or lines of URLs':
      'はサイトマップではありません（<urlset>、<sitemapindex>、URL の行のいずれもありません）',
    'is one of more than {number} sitemaps': 'で、サイトマップの数が上限の{number}件を超えました',
    'lies under more than {number} indexes': 'で、インデックスの入れ子が上限の{number}段を超えました',
    'takes the list past {number} entries': 'で、項目の数が上限の{number}件を超えました',
    'lists {entry}, which is not an http or https URL':
      'に記載された {entry} は http または https の URL ではありません',
  },
};
