// Helps the outside ask the browser's style inspector about our nodes.
import { atMost } from '../real-time.ts';
import { domNodes } from './node-keys.ts';

const FETCH_PATIENCE_MS = 10_000;
// Once the page is frozen, its own requests never answer.
const realFetch = window.fetch.bind(window);
const realText = Response.prototype.text;

let choice: { ticket: string; node?: Node } | undefined;

/** The inspector speaks over another connection, where it collects the node by its ticket. */
export function pick(key: number, ticket: string) {
  choice = { ticket, node: domNodes[key] };
}

export const picked = (ticket: string) => (choice?.ticket === ticket ? choice.node : undefined);

export function longhandsOf(properties: string[]): string[][] {
  const { style } = document.createElementNS('http://www.w3.org/1999/xhtml', 'div');
  return properties.map((property) => {
    style.setProperty(property, 'inherit');
    const longhands = [...style];
    style.removeProperty(property);
    return longhands;
  });
}

/** Empty if the file is late, large or not there. */
export async function fetchText(url: string, maxLength: number, request?: RequestInit): Promise<string> {
  let text = '';
  const load = async () => {
    const response = await realFetch(url, request);
    if (response.ok && Number(response.headers.get('content-length')) <= maxLength)
      text = await realText.call(response);
  };
  await atMost(FETCH_PATIENCE_MS, load());
  return text.length <= maxLength ? text : '';
}
