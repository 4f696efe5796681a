// Counts a frame's elements, for the limit on them.
import { realRequestFrame } from './real-time.ts';
import { allRoots } from './tree.ts';

/** How many there were when the document was hidden. It must then be refused, even if it shrinks. */
let hiddenAt = 0;

export const countElements = () =>
  hiddenAt || allRoots().reduce((sum, root) => sum + root.querySelectorAll('*').length, 0);

/** Looks before each layout of a document that is being parsed, as the layout is what takes the memory. */
export function hideIfMoreThan(most: number) {
  function look() {
    const { length } = document.getElementsByTagName('*');
    if (length <= most) return;
    hiddenAt = length;
    document.documentElement.style.setProperty('display', 'none', 'important');
  }
  function lookWhileParsing() {
    look();
    if (document.readyState === 'loading' && !hiddenAt) realRequestFrame(lookWhileParsing);
  }
  realRequestFrame(lookWhileParsing);
  document.addEventListener('readystatechange', look, { once: true });
}
