// What crawlers are told, by the `X-Robots-Tag` header and the meta tags together.
import { say } from '../../messages/message.ts';
import type { Robots } from '../../model/markup.ts';
import { type Both, both } from '../../model/sides.ts';
import type { MarkupChange } from './check.ts';

const TAKES_A_VALUE = /^(max-|unavailable_after)/;
const DEFAULTS = new Set(['', 'all', 'index', 'follow', 'archive', 'snippet']);

function directivesOf(lines: string[] = []): string[] {
  const all = lines.flatMap((line) => {
    let crawler = 'robots';
    return line
      .toLowerCase()
      .split(',')
      .flatMap((part) => {
        const [, name = '', rest = ''] = /^\s*([\w-]+)\s*:(.*)$/s.exec(part) ?? [];
        const isCrawler = name && !TAKES_A_VALUE.test(name);
        if (isCrawler) crawler = name;
        const written = (isCrawler ? rest : part).trim().replace(/\s*:\s*/, ':');
        return (written.includes(':') ? [written] : written.split(/\s+/))
          .flatMap((directive) => (directive === 'none' ? ['noindex', 'nofollow'] : directive))
          .filter((directive) => !DEFAULTS.has(directive))
          .map((directive) => ({ crawler, directive }));
      });
  });
  const general = new Set(all.flatMap(({ crawler, directive }) => (crawler === 'robots' ? directive : [])));
  const own = all.flatMap(({ crawler, directive }) => (general.has(directive) ? [] : `${crawler}: ${directive}`));
  return [...[...general].sort(), ...[...new Set(own)].sort()];
}

const allOf = (robots?: Robots) => directivesOf(robots && [...robots.header, ...robots.meta]);

function between(directives: Both<string[]>): MarkupChange[] {
  const values = both((side) => directives[side].join(', ') || undefined);
  if (values.production === values.test) return [];
  // Unlike a description, a directive that comes or goes is another change for each value.
  const lasting = both((side) => values[side] ?? '');
  return [{ kind: 'robots', subject: say('markup.tag', { name: 'robots' }), values, lasting }];
}

export function compareRobots({ production, test }: Both<Robots | undefined>) {
  const [header = false, meta = false] = [test?.header, test?.meta].map((lines) =>
    directivesOf(lines).includes('noindex'),
  );
  const [before, inTags] = [allOf(production), directivesOf(test?.meta)];
  const earlierTags = directivesOf(production?.meta);
  return {
    noindex: header || meta ? { header, meta, isNew: !before.includes('noindex') } : undefined,
    changes: between({ production: before, test: allOf(test) }),
    /** What has changed apart from the header, should that turn out to be the whole test site's. */
    behindHeader: header
      ? between({
          production: before.filter((each) => earlierTags.includes(each) || inTags.includes(each)),
          test: inTags,
        })
      : [],
  };
}
