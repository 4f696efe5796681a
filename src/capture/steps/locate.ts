import type { Locator as Element, Page } from 'playwright-core';
import type { Locator } from '../../model/steps.ts';

type Role = Parameters<Page['getByRole']>[0];

/** The visible matches, in the order of the document. */
export function matches(page: Page, locator: Locator, exact: boolean): Element {
  return everyMatch(page, locator, exact).filter({ visible: true });
}

export function everyMatch(
  page: Page,
  { selector, role, name, containing, nth, within }: Locator,
  exact: boolean,
): Element {
  const scope = within ? everyMatch(page, within, exact) : page;
  const all = selector ? scope.locator(`css=${selector}`) : scope.getByRole(role as Role, { name, exact });
  const kept = containing ? all.filter({ hasText: containing }) : all;
  return nth ? kept.filter({ visible: true }).nth(nth - 1) : kept;
}

/** The first visible match as the page is now. A whole name wins over one that only contains the words. */
export async function locate(page: Page, locator: Locator): Promise<Element | undefined> {
  const isNamed = locator.name ?? locator.within?.name;
  for (const exact of isNamed ? [true, false] : [true]) {
    const visible = matches(page, locator, exact);
    if (await visible.count()) return visible.first();
  }
  return undefined;
}
