// What unfolding a page could not reach.
import { entries } from '../template.ts';

export const unfolding = entries({
  'note.slides-absent': {
    en: 'A carousel has more slides than the page holds at one time. The others were not compared; a state can turn to them.',
    ja: 'カルーセルのスライドの一部がページ上に存在しないため、比較していません。状態（states）でスライドを送ると比較できます。',
  },
  'note.slides-limit': {
    en: 'Some slides were not compared: the limit is 50 a carousel and 30,000 px of slides a page.',
    ja: '上限（カルーセルごとに50枚、ページごとに合計30,000 px）を超えたスライドは比較していません。',
  },
});
