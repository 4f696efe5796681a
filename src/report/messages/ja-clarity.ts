// Why a screen was not read or Jev did not answer: the `clarity` rule takes the messages whole, and may use others.
import type { Catalogue } from './grammar.ts';

export const clarity: Catalogue = {
  clarity: {},
};
