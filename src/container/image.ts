import playwright from 'playwright-core/package.json' with { type: 'json' };

/** Each image holds only the browsers of its own Playwright version, so the tag follows the bundled one. */
export const IMAGE = `mcr.microsoft.com/playwright:v${playwright.version}-noble`;
