// What a page shows on the way down and could not be compared.
import { entries } from '../template.ts';

export const scrolling = entries({
  'note.rows-cut': {
    en: 'A list draws its rows only as it is scrolled, and not all of them were compared.',
    ja: 'スクロールに合わせて行を描画するリストがあり、一部の行は比較していません。',
  },
  'note.scenes-cut': {
    en: 'What scrolling brings into view was compared only for the first {top} px.',
    ja: 'スクロールに応じて変わる表示は、先頭から{top}pxまでだけを比較しました。',
  },
  'note.wheel-endless': {
    en: 'The page was still moving after {count} turns of the wheel. The rest was not compared.',
    ja: 'ホイールを{count}回動かしてもページが終わらないため、その先は比較していません。',
  },
  'note.wheel-stuck': {
    en: 'The page has text below the window, but the wheel did not move it. That text may not have been compared.',
    ja: '画面の下に続きがありますが、ホイールでは動きませんでした。その部分は比較できていないおそれがあります。',
  },
  'note.views-differ': {
    en: 'The page differed or varied in {count} places on the way down. Past them, what scrolling brings into view was not compared.',
    ja: 'スクロール中の{count}か所で違いや変動があったため、その先でスクロールに応じて変わる表示は比較していません。',
  },
  'note.view-varies': {
    en: 'One screen on the way down varies too much between loads to be compared.',
    ja: 'スクロール中の画面に、読み込むたびに大きく変わるため比較できないものがあります。',
  },
});
