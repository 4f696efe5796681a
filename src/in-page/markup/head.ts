// Frameworks that stream a page put these tags into its body too, so they are looked for everywhere.
import type { Head } from '../../model/markup.ts';
import { factOverrides } from '../read/facts.ts';
import { isLeftOut } from './left-out.ts';

const CRAWLER = /^(robots|(google|bing)bot(-\w+)?|yandex|baiduspider|slurp)$/;

export const hasHead = () => window === top && !factOverrides.has(document.documentElement);

const all = <T extends Element>(selector: string) =>
  hasHead() ? [...document.querySelectorAll<T>(selector)].filter((element) => !isLeftOut(element)) : [];

const metas = (): Head['metas'] =>
  all<HTMLMetaElement>('meta[content]').flatMap((meta) =>
    [...new Set([meta.name, meta.getAttribute('property') ?? ''].map((name) => name.trim().toLowerCase()))]
      .filter(Boolean)
      .map((name): [string, string] => [name, meta.content]),
  );

export const readRobots = () =>
  hasHead() ? metas().flatMap(([name, content]) => (CRAWLER.test(name) ? `${name}: ${content}` : [])) : undefined;

export const readHead = (): Head => ({
  lang: document.documentElement.lang,
  metas: metas().filter(([name]) => /^(description$|viewport$|(og|twitter|article|product|fb):)/.test(name)),
  links: all<HTMLLinkElement>('link[rel][href]').flatMap((link) =>
    (link.rel.toLowerCase().match(/\S+/g) ?? [])
      .filter((rel) => /^(canonical|alternate|manifest)$|icon/.test(rel))
      .map((rel) => ({ rel, href: link.href, hreflang: link.hreflang, sizes: link.getAttribute('sizes') ?? '' })),
  ),
});

export const readJsonLd = () => all<HTMLScriptElement>('script[type^="application/ld+json" i]').map(({ text }) => text);
