// What a markup check works with, and what it gives.
import type { Message } from '../../messages/message.ts';
import type { Accessibility, PageMarkup } from '../../model/markup.ts';
import type { MarkupKind } from '../../model/report.ts';
import { type Both, both, type Side } from '../../model/sides.ts';
import type { Comparison, Match } from '../diff.ts';
import { plainFact, THIS_PAGE } from '../facts.ts';

export interface MarkupSides {
  markup: Both<PageMarkup>;
  /** Unset where the two trees are known to be alike, or cannot be read. */
  accessibility?: Both<Accessibility>;
  /** What the page shows, which findings tell already. */
  shown: Match & Partial<Comparison>;
  spelling: Spelling;
}

export interface MarkupChange {
  kind: MarkupKind;
  /** What has changed, such as `og:title` or `label of field "Email"`. */
  subject: Message;
  /** Unset on a side that lacks it. */
  values: Both<string | undefined>;
  /** In place of the usual sentence. */
  summary?: Message;
  /** Names it on each side, so that it is known again in a reload. Without it, the subject does. */
  places?: Both<string | undefined>;
  /** The element, as an index into that side's tree. */
  node?: [Side, number];
  /** The values are the addresses of these files, which may be one file under two names. */
  files?: Both<string>;
  /** What stands for the values in its id and outcome. */
  lasting?: Both<string>;
}

export type MarkupCheck = (sides: MarkupSides) => MarkupChange[];

/** Takes out what differs between any two deployments: the sites' own hosts. */
export class Spelling {
  private readonly ownUrls: string[];
  private readonly hosts: Set<string>;
  private readonly plains = new Map<string, string>();
  private readonly paths: Both<string>;

  constructor(listed: Both<string>, landed: Both<string>) {
    this.ownUrls = [...Object.values(listed), ...Object.values(landed)];
    this.hosts = new Set(this.ownUrls.map((url) => new URL(url).hostname));
    this.paths = both((side) => this.plain(landed[side].replace(/#.*/, '')));
  }

  plain(value: string): string {
    const plain = this.plains.get(value) ?? this.spell(value);
    this.plains.set(value, plain);
    return plain;
  }

  /** With the page's own address as one word, which reads the same on every page. */
  relative(side: Side, plain: string | undefined): string | undefined {
    const [path, ...fragment] = plain?.split('#') ?? [];
    return path === this.paths[side] ? [THIS_PAGE, ...fragment].join('#') : plain;
  }

  /** Of plain values. The two sides of a page need not have one path. */
  areSame({ production, test }: Both<string | undefined>): boolean {
    return production === test || this.relative('production', production) === this.relative('test', test);
  }

  private spell(value: string): string {
    if (/^https?:\/\/\S+$/i.test(value) && URL.canParse(value))
      return plainFact('link', new URL(value).href, '\0', this.ownUrls);
    const mentionsHost = [...this.hosts].some((host) => value.includes(host));
    return mentionsHost ? plainFact('title', value, '\0', this.ownUrls) : value;
  }
}
