// Runs in every frame before the page's own scripts, and offers `api` to capture/.
import { advance, layOut } from './advance.ts';
import { clickAll } from './clicks.ts';
import { installClock } from './clock.ts';
import * as inspection from './inspection.ts';
import { stringify } from './json.ts';
import { holdNavigation, wasRerouted, watchNavigation } from './navigation.ts';
import { stopListening, watchPendingWork } from './pending.ts';
import { seedRandom } from './random.ts';
import { nextFrame } from './real-time.ts';
import { keepScrollReveals, scrollPass } from './scroll-pass.ts';
import { innerScrollers, mainScroller, unroll } from './scrollers.ts';
import { FREEZERS, LOADERS } from './stabilisers/index.ts';
import type { Setup, Stabiliser } from './stabilisers/stabiliser.ts';
import { allRoots, rememberShadowRoots } from './tree.ts';
import { muteWatchers, watchWatchers } from './watchers.ts';

function isSelector(selector: string): boolean {
  try {
    document.createDocumentFragment().querySelector(selector);
    return true;
  } catch {
    return false;
  }
}

function createApi(setup: Setup) {
  let scrolling: ReturnType<typeof scrollPass> | undefined;
  let clicking: ReturnType<typeof clickAll> | undefined;

  async function stabilise(stabilisers: Stabiliser[]) {
    const roots = allRoots();
    for (const stabiliser of stabilisers) await stabiliser(roots, setup);
  }

  return {
    ...inspection,
    advance,
    holdNavigation,
    wasRerouted,
    invalidSelectors: (selectors: string[]) => selectors.filter((selector) => !isSelector(selector)),
    painted: nextFrame,
    layOut,
    json: async (result: unknown) => stringify(await result),
    loadEverything: () => stabilise(LOADERS),

    scrollOn(deadline: number) {
      scrolling ??= scrollPass(deadline);
      return scrolling.next();
    },

    clickOn(selectors: string[], skipLinks: boolean) {
      clicking ??= clickAll(selectors, skipLinks);
      return clicking.next();
    },

    async freeze() {
      holdNavigation(true);
      stopListening();
      muteWatchers(true);
      keepScrollReveals();
      if (window === top) {
        const pane = mainScroller(innerScrollers());
        if (pane) unroll(pane);
        scrollTo({ top: 0, left: 0, behavior: 'instant' });
      }
      await stabilise(FREEZERS);
    },

    /** Scrolls without the page hearing of it, and tells how far it got. */
    async lookAt(top: number) {
      scrollTo({ top, behavior: 'instant' });
      await nextFrame();
      return scrollY;
    },
  };
}

export type InPageApi = ReturnType<typeof createApi>;
export type { Setup };

export function install(key: string, setup: Setup) {
  rememberShadowRoots();
  watchNavigation();
  watchWatchers();
  watchPendingWork();
  installClock(setup.startedAt);
  seedRandom(setup.seed);
  Object.defineProperty(window, key, { value: createApi(setup), configurable: true });
}
