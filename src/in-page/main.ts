// Runs in every frame before the page's own scripts, and offers `api` to capture/.

import type { Candidate } from '../model/written-rules.ts';
import { advance, layOut } from './advance.ts';
import { holdAnimationsIn, watchAnimations } from './animation-clock.ts';
import { changeCount, observeChanges } from './changes.ts';
import { stopListening, wasStillTalking, watchChannels } from './channels.ts';
import { clickAll } from './clicks.ts';
import { installClock } from './clock.ts';
import { countElements, hideIfMoreThan } from './element-count.ts';
import { matchRules } from './explore/outline.ts';
import { readSheet } from './explore/sheets.ts';
import { readFeeds, recallFeeds } from './feeds.ts';
import { watchInputListeners } from './first-input.ts';
import * as inspection from './inspection.ts';
import { stringify } from './json.ts';
import { rebuild } from './live/rebuild.ts';
import { holdNavigation, undoReroute, wasRerouted, watchNavigation } from './navigation.ts';
import { seedRandom } from './random.ts';
import { isInView } from './read/page-box.ts';
import { watchScriptStyles } from './read/script-styles.ts';
import { nextFrame } from './real-time.ts';
import { watchPendingWork } from './requests.ts';
import { guardLeaving } from './retire.ts';
import { scrollPass } from './scroll-pass.ts';
import { keepScrollReveals } from './scroll-reveals.ts';
import { mainScroller, unroll } from './scrollers.ts';
import { standInForServiceWorkers } from './service-workers.ts';
import { cutText, readLines } from './stabilisers/ignored-text.ts';
import { FREEZERS, LOADERS, TRIMMERS } from './stabilisers/index.ts';
import { matchedSelectors } from './stabilisers/matched.ts';
import type { Setup, Stabiliser } from './stabilisers/stabiliser.ts';
import { allRoots, rememberShadowRoots } from './tree.ts';
import { putRowsBack } from './virtual-lists.ts';
import { muteWatchers, watching, watchWatchers } from './watchers.ts';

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
  let loadedAt = -1;

  async function stabilise(stabilisers: Stabiliser[]) {
    const roots = allRoots();
    for (const stabiliser of stabilisers) await stabiliser(roots, setup);
  }

  return {
    ...inspection,
    advance,
    countElements,
    rebuild,
    holdNavigation,
    wasRerouted,
    undoReroute,
    watchesViewport: () => watching.intersections,
    invalidSelectors: (selectors: string[]) => selectors.filter((selector) => !isSelector(selector)),
    matchedSelectors,
    readLines: () => readLines(setup),
    readSheet: (key: number, foreign: Record<string, string>) => readSheet(setup, key, foreign),
    matchRules: (sheetsByRoot: number[][], candidates: Candidate[][]) => matchRules(setup, sheetsByRoot, candidates),
    cutText,
    painted: nextFrame,
    muteWatchers,
    layOut,
    json: async (result: unknown) => stringify(await result),

    /** `isNew` is whether the page had changed since the last time, as otherwise there is nothing to do. */
    async loadEverything() {
      const elements = countElements();
      const isNew = changeCount() !== loadedAt && !(setup.mostElements && elements > setup.mostElements);
      if (isNew) await stabilise(LOADERS);
      loadedAt = changeCount();
      return { isNew, elements };
    },

    scrollOn(deadline: number, framesWatch: boolean) {
      scrolling ??= scrollPass(deadline, framesWatch);
      return scrolling.next();
    },

    clickOn(selectors: string[], skipLinks: boolean) {
      clicking ??= clickAll(selectors, skipLinks);
      return clicking.next();
    },

    /** Tells of the feeds that had to be cut off. */
    async freeze() {
      holdNavigation(true);
      const feeds = readFeeds();
      stopListening();
      muteWatchers(true);
      keepScrollReveals();
      putRowsBack();
      if (setup.remove?.length || setup.scope?.length) await stabilise(TRIMMERS);
      if (window === top && !isInView()) {
        const pane = mainScroller();
        if (pane) unroll(pane);
        scrollTo({ top: 0, left: 0, behavior: 'instant' });
      }
      await stabilise(FREEZERS);
      layOut();
      return { stillTalking: wasStillTalking(), ...feeds };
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
export { installLive } from './live/main.ts';
export type { Setup };

export function install(key: string, setup: Setup) {
  // A frame's first document of the same origin takes over the window of the blank one before it.
  if (key in window) return;
  rememberShadowRoots((root) => {
    observeChanges(root);
    holdAnimationsIn(root);
  });
  if (setup.mostElements) hideIfMoreThan(setup.mostElements);
  standInForServiceWorkers();
  guardLeaving();
  watchScriptStyles();
  watchAnimations();
  watchChannels();
  recallFeeds(setup.feedLessons);
  watchNavigation();
  watchWatchers();
  watchPendingWork();
  watchInputListeners();
  installClock(setup.startedAt);
  seedRandom(setup.random);
  Object.defineProperty(window, key, { value: createApi(setup), configurable: true });
}
