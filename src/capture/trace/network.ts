// The requests of a trace, which are entries of a HAR file.
import type { Secrets } from '../../config/access/secrets.ts';
import { MASK, tokensIn } from '../../config/access/url-secrets.ts';

interface Message {
  headers: { name: string; value: string }[];
  cookies: { name: string; value: string }[];
}

interface Body {
  mimeType: string;
  text?: string;
  _file?: string;
}

export interface Exchange {
  request: Message & { url: string; postData?: Body };
  response: Message & { content: Body };
  [other: string]: unknown;
}

const PLAIN_HEADER =
  /^(?:accept(?:-\w+)?|cache-control|content-(?:type|length|encoding|language)|date|host|last-modified|location|origin|user-agent|vary)$/i;
/** What the viewer needs to draw a page. Documents, scripts and data are where secrets travel. */
const DRAWN = /^(?:text\/css|image\/|font\/|application\/(?:x-)?font)/i;
const FONT = /\.(?:woff2?|[ot]tf)(?:\?|$)/;
const OTHERS = /^(?:pageref|startedDateTime|time|timings|cache|_frameref|_monotonicTime|_resourceType|_was\w+)$/;

/** What travels in a header or in data may also be printed on a page, or in its console. */
export function learnSecrets({ request, response }: Exchange, files: Map<string, Buffer>, secrets: Secrets) {
  for (const { headers, cookies } of [request, response]) {
    const own = headers.filter(({ name }) => /auth|token|key|secret|session|[cx]srf/i.test(name));
    for (const { name, value } of [...own, ...cookies]) secrets.addIfSecret(name, value);
  }
  const bodies = [request.postData, response.content].flatMap((body) =>
    body && /json|urlencoded/.test(body.mimeType) ? [String(files.get(body._file ?? '') ?? body.text ?? '')] : [],
  );
  for (const body of bodies) if (/^[[{]/.test(body)) secrets.addIfSecret('', body);
  const tokens = [request.url, ...bodies.map((body) => `?${body}`)].flatMap(tokensIn);
  secrets.add(...tokens.filter((token) => token.length >= 8));
}

const withoutValues = ({ headers }: Message): Message => ({
  headers: headers.map(({ name, value }) => ({ name, value: PLAIN_HEADER.test(name) ? value : MASK })),
  cookies: [],
});

export function cleanExchange({ request, response, ...others }: Exchange): Exchange {
  const { text, _file, ...content } = response.content;
  const isDrawn = DRAWN.test(content.mimeType) || FONT.test(request.url);
  return {
    ...Object.fromEntries(Object.entries(others).filter(([key]) => OTHERS.test(key))),
    request: { ...request, ...withoutValues(request), postData: undefined, ...{ queryString: [] } },
    response: { ...response, ...withoutValues(response), content: isDrawn ? { ...content, _file } : content },
  };
}
