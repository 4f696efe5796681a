// Gives a tab another width, colour scheme or medium.
import type { Media } from '../model/exploring.ts';
import type { Tab } from './tab.ts';
import { matchMetrics } from './visitor.ts';

/**
 * The page is laid out for the emulated size whatever the size of the view that draws it. So until the page is looked
 * at, the view is one pixel, and frames that nobody sees cost next to nothing.
 */
export async function sizeView(tab: Tab) {
  const { width, height } = tab.isLookedAt ? tab.viewport : { width: 1, height: 1 };
  // The command is deprecated. Without it the view stays whole, which is only slower.
  if (tab.cdp) await tab.bounded(tab.cdp.send('Emulation.setVisibleSize', { width, height }).catch(() => {}));
}

export async function emulate(tab: Tab, media: Media) {
  const { page, cdp, options, media: before } = tab;
  tab.media = media;
  const { colorScheme = options.settings['color-scheme'], print, reducedMotion } = media;
  if (media.width !== before.width) {
    const { width, height } = tab.viewport;
    await tab.bounded(page.setViewportSize({ width, height }));
    if (cdp) await tab.bounded(matchMetrics(cdp, tab.viewport));
  }
  await sizeView(tab);
  if (media.colorScheme !== before.colorScheme || print !== before.print || reducedMotion !== before.reducedMotion) {
    await tab.bounded(
      page.emulateMedia({
        colorScheme,
        media: print ? 'print' : null,
        reducedMotion: reducedMotion ? 'reduce' : 'no-preference',
      }),
    );
  }
}
