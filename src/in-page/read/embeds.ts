// The files that a page embeds, which the browser may never ask for by itself.
import { currentRoots } from '../changes.ts';
import { queryAll } from '../tree.ts';

export interface Embed {
  url: string;
  type: string;
}

// Once the page is frozen, its own requests never answer.
const realFetch = window.fetch.bind(window);
let request: AbortController | undefined;

/** What `ignore` hides is transparent. */
export const readEmbeds = (): Embed[] =>
  queryAll('embed[src], object[data], iframe[src]', currentRoots())
    .filter((element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    .map((element) => ({
      url: (element instanceof HTMLObjectElement ? element.data : (element as HTMLEmbedElement).src).replace(/#.*/, ''),
      type: element.getAttribute('type') ?? '',
    }))
    .filter(({ url }) => URL.canParse(url));

/** The answer is read outside the page, before CORS is checked. With `no-cors`, it would be blocked before that. */
export async function requestFile(url: string) {
  request = new AbortController();
  const { signal } = request;
  await realFetch(url, { redirect: 'manual', credentials: 'include', cache: 'no-store', signal }).catch(() => {});
}

export const dropFileRequest = () => request?.abort();
