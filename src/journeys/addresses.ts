// The addresses of one side of a journey: where a written one leads, and how the page's own reads.

import { addressesOf, type Journey } from '../config/journeys/journeys.ts';
import { hasWebScheme, isPath } from '../config/values/address.ts';
import { percentDecoded } from '../model/percent-decoded.ts';
import { otherSide, type Side } from '../model/sides.ts';

const readable = (text: string) => percentDecoded(text, decodeURI);

const siteOf = ({ host }: URL) => host.replace(/^www\./, '');

export class Addresses {
  /** A site may send its visitors on to another origin of its own, as from http to https. */
  private readonly own: Set<string>;
  /** Whether a URL is on the other side, where this side must do nothing. Nothing if there is no other site. */
  readonly isForeign?: (url: URL) => boolean;

  constructor(
    private readonly journey: Journey,
    private readonly side: Side,
  ) {
    const [own, other] = [new URL(journey.start[side]), new URL(journey.start[otherSide(side)])];
    this.own = new Set([own.origin]);
    if (siteOf(own) !== siteOf(other)) this.isForeign = (url) => siteOf(url) === siteOf(other);
  }

  landedAt(url: string) {
    this.own.add(new URL(url).origin);
  }

  /** A remembered `href` may be relative to the page. Throws a ValueError. */
  resolve(written: string, current: string): string {
    const isRelative = !isPath(written) && !hasWebScheme(written) && current.startsWith('http');
    const address = isRelative ? new URL(written, current).href : written;
    const isOwn = URL.canParse(address) && this.own.has(new URL(address).origin);
    return isOwn ? address : addressesOf(address, this.journey.sites)[this.side];
  }

  /** On its own site a URL reads as a path, which is the same on both sides. */
  shown(url: string): string {
    const { origin, pathname, search, hash } = new URL(url);
    return readable(this.own.has(origin) ? pathname + search + hash : url);
  }

  /** The query and the fragment count where they are written. */
  isAt(current: string, written: string): boolean {
    const [at, asked] = [new URL(current), new URL(written, current)];
    const parts = (['search', 'hash'] as const).filter((part) => written.includes(part === 'hash' ? '#' : '?'));
    const page = (url: URL) => this.shown(url.origin + url.pathname);
    const meant = [...(isPath(written) ? [] : [asked]), new URL(this.resolve(written, current))];
    return (
      meant.some((url) => page(url) === page(at)) && parts.every((part) => readable(asked[part]) === readable(at[part]))
    );
  }
}
