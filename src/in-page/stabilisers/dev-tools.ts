import { errorShownBy } from '../dev-tools/error-overlays.ts';
import { TOOLBARS, type Toolbar } from '../dev-tools/toolbars.ts';
import { force } from '../overrides.ts';

/** The elements that were taken out of the page, each with its tool's name. */
export const devTools = new Map<Element, string>();

/** A toolbar rounds what it measures. */
const ROUNDING_PX = 2;

/** Takes the bar's height off the body's inline style, and leaves what the site itself gives it. */
function giveRoomBack(bar: HTMLElement) {
  const { style } = document.body;
  const isAtTop = bar.getBoundingClientRect().top < 1;
  for (const name of isAtTop ? ['padding-top'] : ['padding-bottom', 'margin-bottom']) {
    const own = Number.parseFloat(style.getPropertyValue(name)) - bar.offsetHeight;
    if (!bar.offsetHeight || !(own > -ROUNDING_PX)) continue;
    style.removeProperty(name);
    const fromSheets = Number.parseFloat(getComputedStyle(document.body).getPropertyValue(name));
    if (Math.abs(fromSheets - own) >= ROUNDING_PX) style.setProperty(name, `${Math.max(0, own)}px`);
    return;
  }
}

function hiding(toolbars: Toolbar[]) {
  const any = toolbars.map(({ selector }) => selector).join();
  return () => {
    for (const element of document.querySelectorAll<HTMLElement>(any)) {
      const { name, makesRoom } = toolbars.find(({ selector }) => element.matches(selector)) as Toolbar;
      // A badge can turn into an error overlay, which is never set aside.
      if (errorShownBy(element)) {
        if (devTools.delete(element)) element.style.removeProperty('display');
        continue;
      }
      if (makesRoom && element.matches(makesRoom)) giveRoomBack(element);
      devTools.set(element, name);
      force(element, { display: 'none' });
    }
  };
}

/** Early, so that they take no click. One that makes room would make it again while the page runs. */
export const hideFloatingDevTools = hiding(TOOLBARS.filter(({ makesRoom }) => !makesRoom));

export const hideDevTools = hiding(TOOLBARS);
