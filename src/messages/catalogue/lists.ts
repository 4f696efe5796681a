// Mistakes in a URL list, and warnings about one.
import { entries } from '../template.ts';

export const lists = entries({
  'list.title': {
    en: 'Lines above the header {header} were taken for a title and not compared: {examples}. Start a path with "/", and a title with "#".',
    ja: '見出し行 {header} より上の行は表題とみなし、比較していません: {examples}。パスは「/」で、表題は「#」で始めてください。',
  },
  'list.same-url': {
    en: 'Pages with the same URL on both sides were compared with themselves: {examples}. Give each its test URL, unless that is meant.',
    ja: '本番とテストの URL が同じページは、同じページ同士の比較になっています: {examples}。意図したものでなければ、テストの URL を指定してください。',
  },
  'list.columns': {
    en: 'the columns {names|, } hold addresses, and their titles do not say which to compare. Title one "production" and at most one "test", and title the others "note" or remove them.',
    ja: '列 {names|、} のどれを比較するか、見出しから判断できません。1列を「本番」、必要なら1列を「テスト」とし、残りは「備考」にするか削除してください。',
  },
  'list.untitled': { en: 'no. {number}', ja: '{number}列目' },
  'list.extra-cells': {
    en: 'this row has more cells than the header has titles. Put quotes around a cell that holds the separator.',
    ja: 'この行は見出しよりセルが多くなっています。区切り文字を含むセルは引用符で囲んでください。',
  },
  'list.no-production': { en: 'this row has no production URL.', ja: 'この行には本番の URL がありません。' },
  'list.more': { en: '… and {count} more.', ja: '… ほか{count}件' },
  'list.too-large': {
    en: 'a list may have up to 30 MB. Remove the columns that hold no pages, or split it between runs.',
    ja: 'リストは 30 MB までです。不要な列を削除するか、実行を分けてください。',
  },
  'list.too-long': {
    en: 'a list may have up to 100,000 lines. Split it between runs.',
    ja: 'リストは 100,000 行までです。実行を分けてください。',
  },
  'list.long-line': {
    en: 'a line may have up to 50,000 characters. Write one page a line.',
    ja: '1行は 50,000 文字までです。1行に1ページを書いてください。',
  },

  // Each `cell` continues a sentence that starts with the cell as it was written.
  'cell.scheme': { en: 'is not an http or https URL.', ja: 'は http または https の URL ではありません。' },
  'cell.invalid': {
    en: 'is not a valid URL: check its host name and port.',
    ja: 'は正しい URL ではありません。ホスト名とポートを確認してください。',
  },
  'cell.neither': {
    en: 'is neither a URL nor a path. Start a path with "/".',
    ja: 'は URL でもパスでもありません。パスは「/」で始めてください。',
  },
  'cell.path': {
    en: 'is a path. Write the whole URL, or set `production` to the site it belongs to.',
    ja: 'はパスだけです。URL 全体を書くか、設定ファイルで `production` を指定してください。',
  },
  'cell.extra': {
    en: 'is one too many: a line holds a production URL and at most its test URL. Start a note with " #".',
    ja: 'が余分です。1行に書けるのは本番とテストの URL だけです。メモは「 #」で始めてください。',
  },
  'cell.not-test': {
    en: 'is not a test URL. Start a note with " #", and write a space inside a URL as %20.',
    ja: 'はテストの URL ではありません。メモは「 #」で始め、URL 内の空白は %20 と書いてください。',
  },
  'cell.itself': {
    en: 'would be compared with itself, because `test` leads to the same URL. Point `test` at the test site, or write the URL twice if that is meant.',
    ja: 'は本番とテストが同じ URL になります。別のテストサイトを指定してください。',
  },
  'cell.no-twin': {
    en: 'has no test URL: one cannot be derived from an IP address or localhost. Write the test URL after it, or set `test` to an origin such as http://localhost:3000.',
    ja: 'は IP アドレスか localhost なので、テストの URL を導けません。テストサイトを指定してください。',
  },
  'cell.placeholder': {
    en: 'has an unknown placeholder. A template can hold {names| and }.',
    ja: 'に不明なプレースホルダーがあります。使えるのは {names| と } です。',
  },
});
