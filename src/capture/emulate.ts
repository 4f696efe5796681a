// Gives a tab another width, colour scheme or medium.
import type { Media } from '../model/exploring.ts';
import type { Tab } from './tab.ts';
import { matchMetrics } from './visitor.ts';

export async function emulate(tab: Tab, media: Media) {
  const { page, cdp, options, media: before } = tab;
  tab.media = media;
  const { colorScheme = options.settings['color-scheme'], print, reducedMotion } = media;
  if (media.width !== before.width) {
    const { width, height } = tab.viewport;
    await tab.bounded(page.setViewportSize({ width, height }));
    if (cdp) await tab.bounded(matchMetrics(cdp, tab.viewport));
  }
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
