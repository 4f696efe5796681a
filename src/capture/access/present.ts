// Puts a side's cookies and storage into a browser context. Its headers are the gate's business.

import type { BrowserContextOptions, Page } from 'playwright-core';
import type { Session } from '../sessions.ts';
import type { Credentials } from './credentials.ts';

/** With CDP, cookies are set later, as only it can bind them to a port, and basic auth goes as a header. */
export function credentialOptions(
  { origins, basic, cookies, storage }: Credentials,
  hasCdp: boolean,
): BrowserContextOptions {
  const state = { cookies: hasCdp ? [] : cookies.map(({ cookie }) => cookie), origins: storage };
  const [username = '', ...password] = basic?.split(':') ?? [];
  return {
    storageState: state.cookies.length || storage.length ? state : undefined,
    httpCredentials: basic && !hasCdp ? { username, password: password.join(':'), origin: origins[0] } : undefined,
  };
}

const portOf = ({ port, protocol }: URL) => Number(port) || (protocol === 'https:' ? 443 : 80);

/** Runs in the page. Items that the page has changed since stay as they are. */
function restoreSessionStorage({ origin, items }: NonNullable<Credentials['sessionStorage']>) {
  if (window.origin !== origin || sessionStorage.length) return;
  for (const [name, value] of items) sessionStorage.setItem(name, value);
}

export async function present({ cookies, sessionStorage }: Credentials, page: Page, cdp?: Session) {
  if (sessionStorage?.items.length) await page.addInitScript(restoreSessionStorage, sessionStorage);
  for (const { origin, cookie } of cdp ? cookies : []) {
    const { domain, expires, ...rest } = cookie;
    const source = new URL(origin);
    const url = cookie.secure ? `https://${domain}:${portOf(source)}` : origin;
    // The browser drops a cookie that it finds invalid, as it would one from a server.
    await cdp
      ?.send('Network.setCookie', { ...rest, url, sourcePort: portOf(source), ...(expires > 0 && { expires }) })
      .catch(() => {});
  }
}
