// Masks the secrets that a page prints, before its picture is taken. The text comes to us; no secret goes to the page.
import type { Frame } from 'playwright-core';
import type { Secrets } from '../../config/access/secrets.ts';
import type { Tab } from '../tab.ts';

type Slot = [node: Node, property: string];

/** Runs in the page. */
function textSlots(): Slot[] {
  const slots: Slot[] = [];
  const roots: Node[] = [document];
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node instanceof Element) {
        if (node.shadowRoot) roots.push(node.shadowRoot);
        if (node.matches('input:not([type=file i]), textarea')) slots.push([node, 'value'], [node, 'placeholder']);
      } else if (!node.parentElement?.matches('script, style')) slots.push([node, 'data']);
    }
  }
  return slots;
}

async function maskFrame(frame: Frame, secrets: Secrets): Promise<boolean> {
  const slots = await frame.evaluateHandle(textSlots);
  const joined = await slots.evaluate((all) =>
    all.map(([node, property]) => String(Reflect.get(node, property)).replaceAll('\0', '')).join('\0'),
  );
  const edits = joined.split('\0').flatMap((text, index) => {
    const masked = secrets.mask(text);
    return masked === text ? [] : [{ index, masked }];
  });
  if (!edits.length) return false;
  await slots.evaluate((all, changes) => {
    for (const { index, masked } of changes) Reflect.set(...(all[index] as Slot), masked);
  }, edits);
  return true;
}

/** Tells whether the page has changed. */
export async function maskSecrets(tab: Tab, secrets: Secrets): Promise<boolean> {
  if (secrets.isEmpty) return false;
  const inFrames = tab.childFrames().map((frame) => maskFrame(frame, secrets).catch(() => false));
  return (await tab.bounded(Promise.all([maskFrame(tab.page.mainFrame(), secrets), ...inFrames]))).includes(true);
}
