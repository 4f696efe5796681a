// Decides which of pages, journeys and clarity a run has.
import { InputError } from '../model/input-error.ts';
import type { Settings } from './schema.ts';
import type { LoadedSettings } from './settings.ts';

export type Part = NonNullable<Settings['parts']>[number];

/** Those of `parts` that are declared. With nothing declared it is the pages, whose own error says what is missing. */
export function partsToRun({ settings, folders, isFlag, placeOf }: LoadedSettings, hasUrlArguments: boolean): Part[] {
  if (hasUrlArguments && !isFlag('parts')) return ['pages'];
  const { urls, sitemap, crawl, journeys, clarity, parts = ['pages', 'journeys', 'clarity'] } = settings;
  const hasOthers = journeys.length > 0 || clarity.length > 0;
  const declared = {
    // Beside journeys or checks, `production` only says where their paths are.
    pages: hasUrlArguments || !!(urls || sitemap || crawl || folders) || !hasOthers,
    journeys: journeys.length > 0,
    clarity: clarity.length > 0,
  };
  const found = [...new Set<Part>(hasUrlArguments ? ['pages', ...parts] : parts)].filter((part) => declared[part]);
  if (found.length) return found;
  const names = parts.map((part) => (part === 'pages' ? '`urls`' : `\`${part}\``)).join(' or ');
  const others = (['journeys', 'clarity'] as const).filter((part) => declared[part]).join(', ');
  const place = isFlag('parts') ? '' : `${placeOf(['parts'])}: `;
  throw new InputError(
    `${place}There is nothing to run. Add ${names} to pageparity.yml${others && `, or set \`parts\` to ${others}`}.`,
  );
}
