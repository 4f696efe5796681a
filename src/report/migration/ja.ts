// The messages of release 016c9ff, with their Japanese. New ones go into src/messages/catalogue.
import { type Catalogue, kept } from './grammar.ts';
import { clarity } from './ja-clarity.ts';
import { elements } from './ja-elements.ts';
import { errors } from './ja-errors.ts';
import { findings } from './ja-findings.ts';
import { journeys } from './ja-journeys.ts';
import { notes } from './ja-notes.ts';

export const japaneseMessages: Catalogue = {
  message: {
    '{it:error}': '{it}',
    '{it:note}': '{it}',
    '{it:warning}': '{it}',
    '{it:ending}': '{it}',
    '{it:clarity}': '{it}',
    '{it:journey}': '{it}',
    '{it:finding}': '{it}',
  },
  side: { production: '本番', test: 'テスト', 'each side': '両方' },
  number: kept(/^\d+(\.\d+)?$/),
  word: kept(/^\S+$/),
  ...elements,
  ...findings,
  ...errors,
  ...notes,
  ...journeys,
  ...clarity,
};
