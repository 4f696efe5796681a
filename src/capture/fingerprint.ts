// Sums up all that a settled page was made from. It is an allowlist: whatever it does not know leaves no fingerprint.
import type { Response } from 'playwright-core';
import type { Fingerprint } from '../model/recording.ts';
import { hashOf, type Resources } from './resources.ts';
import type { Tab } from './tab.ts';

/** Headers that are known to change nothing that is drawn. Browsers act on no `x-` header but the two named. */
const HARMLESS_HEADER = new RegExp(
  `^(${[
    'accept-ranges|age|alt-svc|cache-control|cache-status|connection|content-encoding|content-length|date|etag',
    'expires|keep-alive|last-modified|nel|pragma|report-to|reporting-endpoints|server|server-timing|set-cookie',
    'strict-transport-security|transfer-encoding|vary|via|cf-.*|x-(?!frame-options|content-type-options).*',
  ].join('|')})$`,
);

function envelopeOf(response: Response, resources: Resources, ownOrigin: string): string | undefined {
  const [request, head] = [response.request(), resources.headOf(response)];
  if (!head) return undefined;
  const relative = (url: string) => (url.startsWith(`${ownOrigin}/`) ? url.slice(ownOrigin.length) : url);
  const headers = Object.entries(head.headers)
    .filter(([name]) => !HARMLESS_HEADER.test(name))
    .map(([name, value]) => [name, name === 'location' ? relative(value) : value]);
  return JSON.stringify([
    request.method(),
    relative(response.url()),
    request.resourceType(),
    head.status,
    headers.sort(),
  ]);
}

const digestOfSet = (items: string[]) => hashOf([...new Set(items)].sort().join('\n'));

export async function takeFingerprint(tab: Tab): Promise<Fingerprint | undefined> {
  const { resources, traffic, page } = tab;
  if (!tab.cdp || traffic.open.length) return undefined;
  const { origin } = new URL(page.url());
  const frames = await tab.callEverywhere('readFingerprint', origin);
  const [top, ...inner] = frames;
  if (!top || frames.includes(undefined) || frames.length < page.frames().length) return undefined;

  // A file that is in use, but whose answer was not seen, could be anything.
  if (!frames.every((frame) => frame?.files.every((url) => resources.has(url)))) return undefined;

  const answers = await tab.bounded(
    Promise.all(
      resources.responses.map(async (response) => ({
        envelope: envelopeOf(response, resources, origin),
        isStylesheet: response.request().resourceType() === 'stylesheet',
        ...(await resources.factsOf(response)),
      })),
    ),
  );
  // No script can see into a closed shadow root that came with the markup.
  if (answers.some(({ envelope, digest, hasClosedRoot }) => !envelope || digest === undefined || hasClosedRoot))
    return undefined;
  return {
    size: top.size,
    hasText: top.hasText,
    state: hashOf(JSON.stringify([top.state, inner.map((frame) => [frame?.state, frame?.size])])),
    responses: digestOfSet(
      answers.map(({ envelope, isStylesheet, digest }) => `${envelope}${isStylesheet ? '' : digest}`),
    ),
    stylesheets: digestOfSet(
      answers.flatMap(({ envelope, isStylesheet, digest }) => (isStylesheet ? `${envelope}${digest}` : [])),
    ),
  };
}
