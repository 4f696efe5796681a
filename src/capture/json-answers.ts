// The JSON that a page fetched, to tell whether a difference lies in its data.
import type { JsonAnswer } from '../model/open-page.ts';
import type { Tab } from './tab.ts';

const MAX_ANSWERS = 20;
const MAX_BYTES = 1_000_000;

export async function jsonAnswers(tab: Tab): Promise<JsonAnswer[]> {
  const { secrets } = tab.options.settings;
  const open = new Set(tab.traffic.open);
  const responses = tab.resources.responses.filter((response) => {
    const request = response.request();
    const isJson = /[/+]json\b/.test(response.headers()['content-type'] ?? '');
    return (
      isJson && response.ok() && request.method() === 'GET' && !request.isNavigationRequest() && !open.has(request)
    );
  });
  const answers = responses.slice(0, MAX_ANSWERS).map(async (response) => {
    const { pathname, search } = new URL(response.url());
    const body = await response.body().catch(() => undefined);
    if (!body || body.length > MAX_BYTES) return [];
    return [{ path: secrets.mask(pathname), query: secrets.mask(search), text: secrets.mask(body.toString()) }];
  });
  return (await tab.bounded(Promise.all(answers))).flat();
}
