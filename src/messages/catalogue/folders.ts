// What a comparison of two folders has to say.
import { entries } from '../template.ts';

export const folders = entries({
  'folder.missing': {
    en: '{folder} is not a folder. Build the site first, and give the folder that the build writes.',
    ja: '{folder} というフォルダーはありません。先にサイトをビルドし、その出力フォルダーを指定してください。',
  },
  'folder.empty': {
    en: '{folder} holds no HTML page. Build the site first, and give the folder that the build writes.',
    ja: '{folder} に HTML ページがありません。先にサイトをビルドし、その出力フォルダーを指定してください。',
  },
  'folder.unreadable': {
    en: '{folder} cannot be read ({code}). Check its permissions.',
    ja: '{folder} を読み取れません（{code}）。権限を確認してください。',
  },
  'folder.large': {
    en: '{folder} holds more than {count} pages. Compare its subfolders one by one.',
    ja: '{folder} のページ数が {count} を超えています。サブフォルダーごとに比較してください。',
  },
  'folder.alone': {
    en: '{folder} is a folder. Give two, as in: pageparity PRODUCTION_DIR TEST_DIR',
    ja: '{folder} はフォルダーです。次のように2つ指定してください: pageparity PRODUCTION_DIR TEST_DIR',
  },
  'folder.needs-other': {
    en: 'a folder is compared with another. Set `{option}` too.',
    ja: 'フォルダーは、もう1つのフォルダーと比較します。`{option}` も指定してください。',
  },
  'folder.with-url': {
    en: '{url} is a URL, and a folder can only be compared with a folder. Give two folders, or serve the folder and give two URLs.',
    ja: '{url} は URL です。フォルダーと比較できるのはフォルダーだけです。フォルダーを2つ指定するか、フォルダーを配信して URL を2つ指定してください。',
  },
  'folder.itself': {
    en: 'Both sides are the folder {folder}, so nothing could differ. Build each side into a folder of its own.',
    ja: '本番とテストが同じフォルダー {folder} のため、差分は出ません。それぞれ別のフォルダーにビルドしてください。',
  },
  'folder.rival': {
    en: 'Both {one} and {other} say what to compare. Give one or the other.',
    ja: '{one} と {other} の両方が比較対象を指定しています。どちらか一方にしてください。',
  },
  'folder.browser': {
    en: 'Folders are compared only in Chromium. Leave out `browser: {browser}`, or serve the folders and give their URLs.',
    ja: 'フォルダーの比較は Chromium でのみ使えます。`browser: {browser}` を外すか、フォルダーを配信して URL を指定してください。',
  },
  'folder.links-out': {
    en: 'Symbolic links that lead out of {folder}, or nowhere, were neither served nor compared: {examples}. Copy their files in.',
    ja: '{folder} の外を指す、またはリンク先のないシンボリックリンクは、配信も比較もしていません: {examples}。実体をフォルダー内にコピーしてください。',
  },
  'folder.files-elsewhere': {
    en: 'The pages ask for {file}, which is not where the folders are served, so a change in such files is missed. Set `production` to the address that the site was built for, such as {site}',
    ja: 'ページが読み込む {file} はフォルダーの配信先にないため、こうしたファイルの変更は検出できません。`production` に、ビルド時に想定したサイトのアドレスを指定してください。例: {site}',
  },
});
