import { isForced } from '../overrides.ts';
import { ignored } from '../stabilisers/ignored.ts';
import { ancestorsOf } from '../tree.ts';

/** By `ignore`, `remove` or `scope`, or as a toolbar or noise. */
export const isTakenOut = (element: Element) => ignored.has(element) || isForced(element, 'display');

export const isLeftOut = (element: Element) => isTakenOut(element) || ancestorsOf(element).some(isTakenOut);
