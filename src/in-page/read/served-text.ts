// Asks the server for the document again, and looks for texts in it. Nothing of it is run or loaded.
import { foldedText } from '../../model/folded-text.ts';
import { atMost } from '../real-time.ts';

const PATIENCE_MS = 10_000;
// Once the page is frozen, its own requests never answer.
const realFetch = window.fetch.bind(window);
const realBytes = Response.prototype.arrayBuffer;

let parsed: { html: string; counts: Map<string, number> } | undefined;

function textsIn(html: string): Map<string, number> {
  if (parsed?.html === html) return parsed.counts;
  const counts = new Map<string, number>();
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = foldedText((walker.currentNode as Text).data);
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  parsed = { html, counts };
  return counts;
}

/** How many of its text nodes read as each text. Nothing if it does not come, or the page's policy forbids this. */
export async function countServed(url: string, credentials: RequestCredentials, texts: string[]) {
  let found: number[] | undefined;
  const load = async () => {
    const response = await realFetch(url, {
      cache: 'no-store',
      credentials,
      headers: { accept: 'text/html,*/*;q=0.8' },
    });
    const html = new TextDecoder(document.characterSet).decode(await realBytes.call(response));
    const counts = response.ok && !response.redirected ? textsIn(html) : undefined;
    found = counts && texts.map((text) => counts.get(text) ?? 0);
  };
  await atMost(PATIENCE_MS, load());
  return found;
}
