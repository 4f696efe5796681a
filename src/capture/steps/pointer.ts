// Keeps a hover in the picture. Scrolling back to the top would slide other things under the pointer.
import type { ElementHandle, Page } from 'playwright-core';

const CHAIN = '__pageparityHovered';

/** Runs in the page: lists what is hovered on the target's behalf, and lets the page hear no more of the pointer. */
function freezePointer(target: Element, key: string): number {
  const chain: Element[] = [];
  let node: Element | null | undefined = [...target.querySelectorAll(':hover')].at(-1) ?? target;
  while (node?.isConnected) {
    chain.push(node);
    node = node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
  }
  Object.defineProperty(window, key, { value: chain, configurable: true });
  for (const device of ['mouse', 'pointer']) {
    for (const motion of ['move', 'over', 'out', 'enter', 'leave']) {
      addEventListener(device + motion, (event) => event.stopImmediatePropagation(), true);
    }
  }
  return chain.length;
}

/** Only Chromium can force `:hover`. Elsewhere the pointer stays put, which is right for the first screen. */
export async function pinHover(page: Page, target: ElementHandle) {
  const length = await (target as ElementHandle<Element>).evaluate(freezePointer, CHAIN);
  if (page.context().browser()?.browserType().name() !== 'chromium') return;
  // A session of its own, since forced states end when their session asks for the document again.
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('DOM.getDocument', { depth: 0 });
  await cdp.send('CSS.enable');
  for (let i = 0; i < length; i++) {
    const { result } = await cdp.send('Runtime.evaluate', { expression: `${CHAIN}[${i}]` });
    const { nodeId } = await cdp.send('DOM.requestNode', { objectId: result.objectId ?? '' });
    await cdp.send('CSS.forcePseudoState', { nodeId, forcedPseudoClasses: ['hover'] });
  }
  await page.mouse.move(-1, -1);
}
