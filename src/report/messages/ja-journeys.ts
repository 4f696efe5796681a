// A journey's steps, expected and actual values and errors: the `journey` rule takes them whole, and may use others.
import type { Catalogue } from './grammar.ts';

export const journeys: Catalogue = {
  journey: {},
};
