// The description, canonical, hreflang, language, viewport, Open Graph, cards and icons. Their order says nothing.
import { say } from '../../messages/message.ts';
import { groupBy } from '../../model/group-by.ts';
import type { Head } from '../../model/markup.ts';
import { both, SIDES } from '../../model/sides.ts';
import type { MarkupChange, MarkupCheck } from './check.ts';
import { onlyOn, pairBy } from './pair-by.ts';

const NAMES_A_FILE = /icon|^manifest$|^(og|twitter):image(:url|:secure_url|:src)?$/;

interface Tag {
  name: string;
  value: string;
  sizes?: string;
}

function viewportOf(content: string): string {
  const settings = content
    .toLowerCase()
    .replace(/\s*=\s*/g, '=')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((setting): [string, string] => {
      const [name = '', value = ''] = setting.split('=');
      const plain = /^[\d.]+$/.test(value) ? String(Number(value)) : value;
      return [name, name === 'user-scalable' ? ({ 0: 'no', 1: 'yes' }[plain] ?? plain) : plain];
    });
  return [...new Map(settings)]
    .map((setting) => setting.join('='))
    .filter((setting) => setting !== 'user-scalable=yes')
    .sort()
    .join(', ');
}

function tagsOf({ lang = '', metas, links }: Head): Tag[] {
  const tags = [
    { name: 'lang', value: lang.toLowerCase() },
    ...metas.map(([name, content]) => ({ name, value: name === 'viewport' ? viewportOf(content) : content })),
    ...links.flatMap(({ rel, href, hreflang, sizes }) => {
      if (rel !== 'alternate') return { name: rel, value: href, sizes };
      return hreflang ? { name: `hreflang ${hreflang.toLowerCase()}`, value: href } : [];
    }),
  ];
  const repeats = groupBy(tags, ({ name, value }) => `${name} ${value}`);
  return [...repeats.values()].map(([tag]) => tag as Tag).filter(({ value }) => value);
}

export const head: MarkupCheck = ({ markup, spelling }) => {
  if (!markup.production.head || !markup.test.head) return [];
  const { pairs, left } = pairBy(
    both((side) => tagsOf(markup[side].head as Head)),
    [
      ({ name, value }) => `${name} ${spelling.plain(value)}`,
      ({ name, sizes, value }) => `${name} ${sizes} ${/\.\w+(?=\?|$)/.exec(value)}`,
      ({ name }) => name,
    ],
  );
  const about = ({ name }: Tag) => ({ kind: 'head' as const, subject: say('markup.tag', { name }) });
  return [
    ...pairs.flatMap((tags): MarkupChange[] => {
      const values = both((side) => spelling.plain(tags[side].value));
      const files = NAMES_A_FILE.test(tags.test.name) ? both((side) => tags[side].value) : undefined;
      return spelling.areSame(values) ? [] : [{ ...about(tags.test), values, files }];
    }),
    ...SIDES.flatMap((side) =>
      left[side].map((tag) => ({ ...about(tag), values: onlyOn(side, spelling.plain(tag.value)) })),
    ),
  ];
};
