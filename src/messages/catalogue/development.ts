// What a development server adds to a page, and what a cache's age does to it.
import { entries } from '../template.ts';

export const development = entries({
  'aside.dev-tool': { en: 'the badge or toolbar of {tool}', ja: '{tool} のバッジまたはツールバー' },
  'aside.relative-time': { en: '"{before}" → "{after}"', ja: '「{before}」→「{after}」' },
  'failure.error-overlay': {
    en: '{side:side} shows an error from {tool}: {cause}',
    ja: '{side:side}に {tool} のエラーが表示されています: {cause}',
  },
});
