import { quote } from '../config/address.ts';

const EXAMPLES = 3;

/** Such as `5 ("/a", "/b", "/c", …)`. */
export const countWithExamples = (items: string[]) =>
  `${items.length} (${items.slice(0, EXAMPLES).map(quote).join(', ')}${items.length > EXAMPLES ? ', …' : ''})`;
