import type { Locator as Element, Page } from 'playwright-core';
import type { Locator } from '../../model/steps.ts';

type Role = Parameters<Page['getByRole']>[0];

function matches(page: Page, { selector, role, name, within }: Locator, exact: boolean): Element {
  const scope = within ? matches(page, within, exact) : page;
  return selector ? scope.locator(`css=${selector}`) : scope.getByRole(role as Role, { name, exact });
}

/** The first visible match as the page is now. A whole name wins over one that only contains the words. */
export async function locate(page: Page, locator: Locator): Promise<Element | undefined> {
  const isNamed = locator.name ?? locator.within?.name;
  for (const exact of isNamed ? [true, false] : [true]) {
    const visible = matches(page, locator, exact).filter({ visible: true });
    if (await visible.count()) return visible.first();
  }
  return undefined;
}
