// Where a change shows, what an element does differently, and what could not be explored.
import { entries } from '../template.ts';

export const exploring = entries({
  'finding.where': { en: '{where}: {change}', ja: '{where}: {change}' },
  'where.hover': { en: 'on hover', ja: 'ホバー時' },
  'where.focus': { en: 'on focus', ja: 'フォーカス時' },
  'where.click-focus': { en: 'on focus by a click', ja: 'クリックによるフォーカス時' },
  'where.active': { en: 'while pressed (active)', ja: '押している間' },
  'where.checked': { en: 'when checked', ja: 'チェック時' },
  'where.disabled': { en: 'when disabled', ja: '無効化されているとき' },
  'where.invalid': { en: 'when invalid', ja: '入力が不正なとき' },
  'where.dark': { en: 'in the dark scheme', ja: 'ダークモード' },
  'where.light': { en: 'in the light scheme', ja: 'ライトモード' },
  'where.print': { en: 'in print', ja: '印刷時' },
  'where.reduced-motion': { en: 'with reduced motion', ja: '動きを減らす設定' },
  'where.scrolling': { en: 'while scrolling', ja: 'スクロール中' },
  'where.below': { en: 'below {px} px', ja: '幅{px}px未満' },
  'where.up-to': { en: 'at {px} px and below', ja: '幅{px}px以下' },
  'where.between': { en: 'from {from} to {to} px', ja: '幅{from}〜{to}px' },
  'where.from': { en: 'at {px} px and above', ja: '幅{px}px以上' },
  'where.above': { en: 'above {px} px', ja: '幅{px}px超' },
  'where.at': { en: 'at {px} px', ja: '幅{px}px' },
  'where.figure': { en: '{width}', ja: '{width}' },
  'where.other': { en: 'under other conditions', ja: 'その他の条件' },
  'where.all': { en: '{items|, }', ja: '{items|・}' },
  'where.any': { en: '{items| or }', ja: '{items|、または}' },

  'edit.breakpoint': {
    en: 'a breakpoint moved, {before} → {after}, which makes {count} changes',
    ja: 'ブレークポイントが {before} → {after} に変わり、{count}件の変化が生じています',
  },

  'behaviour.because': { en: '{effect}; {change}', ja: '{effect}。{change}' },
  'behaviour.cursor': { en: '{element} cursor {before} → {after}', ja: '{element} のカーソル {before} → {after}' },
  'behaviour.clickable': { en: '{element} can now be clicked', ja: '{element} がクリックできるようになりました' },
  'behaviour.unclickable': { en: '{element} can no longer be clicked', ja: '{element} がクリックできなくなりました' },
  'behaviour.moves': { en: '{element} now moves', ja: '{element} が動くようになりました' },
  'behaviour.still': { en: '{element} no longer moves', ja: '{element} が動かなくなりました' },
  'behaviour.moves-otherwise': { en: '{element} moves differently', ja: '{element} の動き方が変わりました' },
  'behaviour.stuck': { en: '{element} now stays in view', ja: '{element} が画面に固定されるようになりました' },
  'behaviour.unstuck': { en: '{element} no longer stays in view', ja: '{element} が画面に固定されなくなりました' },
  'behaviour.sticks-elsewhere': {
    en: '{element} stays at {after} px from the top, not {before} px',
    ja: '{element} の固定位置が上から{before}pxから{after}pxに変わりました',
  },

  'note.explore-cut': {
    en: 'The sides differ under more conditions than are explored on one page. Not compared: {where|; }.',
    ja: '違いのある条件が多いため、次の条件では比較していません: {where|、}',
  },
  'note.explore-unforced': {
    en: 'The rules differ {where|; }, but only Chromium can be put in those states. They were not compared.',
    ja: '{where|、}のルールに違いがありますが、この状態を再現できるのはChromiumだけのため、比較していません。',
  },
  'note.explore-failed': { en: 'Not compared {where}: {cause}', ja: '{where}の表示は比較できませんでした: {cause}' },
  'note.explore-queries': {
    en: 'Rules differ under {queries|; }, which exploring does not emulate. A viewport such as `mobile` may reach them.',
    ja: '{queries|、} のルールに違いがありますが、この条件は再現していません。`mobile` などのビューポートで比較できる場合があります。',
  },
  'note.explore-unread': {
    en: 'These styles could not be read, so what they change on hover or at other widths was not explored: {names|, }',
    ja: '次のスタイルを読み取れなかったため、ホバー時や別の幅での違いは調べていません: {names|、}',
  },
});
