// What `pageparity service` prints.
import type { Lang } from '../../model/lang.ts';

const en = {
  installed: (address: string) => `The local page is at ${address} and starts at every login.`,
  uninstalled: 'The service is stopped and removed.',
  dataKept: (folder: string) => `Runs and saved lists are kept in ${folder}`,
  notInstalled: 'The service is not installed. `pageparity service install` installs it.',
  willVanish: (cli: string) =>
    `Warning: the service runs ${cli}, which goes when that cache is cleaned. Install pageparity globally or in the project, and install the service from there.`,
  folder: 'Folder',
  file: 'File',
  log: 'Log',
  isInstalled: 'Installed',
  isRunning: 'Running',
  isAnswering: 'Answering',
  yes: 'yes',
  no: 'no',
  toMend: 'The log may say why. `pageparity service install` starts it afresh.',
};

const ja: typeof en = {
  installed: (address) => `ローカルページを ${address} で起動しました。今後はログイン時に自動で起動します。`,
  uninstalled: 'サービスを停止し、削除しました。',
  dataKept: (folder) => `実行結果と保存したリストは ${folder} に残っています。`,
  notInstalled: 'サービスはインストールされていません。`pageparity service install` でインストールできます。',
  willVanish: (cli) =>
    `警告: サービスが実行する ${cli} は、キャッシュを削除すると消えます。pageparity をグローバルかプロジェクトにインストールし、そこからサービスをインストールし直してください。`,
  folder: 'フォルダー',
  file: 'ファイル',
  log: 'ログ',
  isInstalled: 'インストール済み',
  isRunning: '実行中',
  isAnswering: '応答',
  yes: 'はい',
  no: 'いいえ',
  toMend: '原因はログで確認できます。`pageparity service install` で起動し直せます。',
};

export const WORDS: Record<Lang, typeof en> = { en, ja };
