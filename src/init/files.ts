// The text of the URL list and of pageparity.yml.
import { stringify } from 'yaml';
import manifest from '../../package.json' with { type: 'json' };
import { holdsSecret } from '../config/access/url-secrets.ts';
import { parseUrlList } from '../config/pages/url-list.ts';
import { pathOf } from '../discover/entries.ts';
import { decodeLetters } from '../model/page-key.ts';
import { both, type Side } from '../model/sides.ts';
import { loginSteps } from './login.ts';
import type { Survey } from './survey.ts';
import type { Words } from './words.ts';

export const LIST = 'urls.txt';
export const REPOSITORY = new URL(manifest.repository.url).pathname.replace(/^\/|\.git$/g, '');
export const TAG = `v${manifest.version.split('.')[0]}`;

/** An address as a file may hold it: each secret is left to an environment variable. */
export interface SafeAddress {
  text: string;
  basic?: string;
  variables: string[];
}

export function safeAddress(written: string, side: Side): SafeAddress {
  const prefix = side.toUpperCase();
  const bare = written.replace(/^((?:\w+:)?\/\/)?[^/?#]*@/, '$1');
  const basic = bare === written ? undefined : `${prefix}_BASIC`;
  const variables = basic ? [basic] : [];
  const text = bare.replaceAll('${', '$$${').replace(/(?<=[?&;#])([^=&#]+)=([^&#]+)/g, (whole, name, value) => {
    if (!holdsSecret(name, value)) return whole;
    variables.push(`${prefix}_${name.toUpperCase().replace(/\W+/g, '_')}`);
    return `${name}=\${${variables.at(-1)}}`;
  });
  return { text, basic, variables };
}

/** Paths, or whole URLs for a config file that is not ours. A page that would not read back as itself is left out. */
export function listLines(pages: URL[], asPaths: boolean): string[] {
  return pages.flatMap((page) => {
    const path = pathOf(page);
    const cell = (asPaths && !path.startsWith('//') ? '' : page.origin) + decodeLetters(path);
    const readsBack = (line: string) => parseUrlList(line).rows[0]?.cells.join('\n') === cell;
    return [cell, `"${cell}"`].find(readsBack) ?? [];
  });
}

export const allPagesLine = ({ source }: Survey) => (source === 'sitemap' ? 'sitemap: /' : 'crawl: /');

export const yaml = (value: object) => stringify(value, { lineWidth: 0, singleQuote: true }).trimEnd();

/** Nothing for sites that let anyone in. */
export function authOf(sides: Record<Side, SafeAddress>, { login }: Survey) {
  const auth = both((side) => {
    const { basic } = sides[side];
    return (basic || login) && { basic: basic && `\${${basic}}`, login: login && loginSteps(login, side) };
  });
  return auth.production || auth.test ? auth : undefined;
}

export function configText(
  sides: Record<Side, SafeAddress>,
  given: Record<string, unknown>,
  found: Survey,
  words: Words,
): string {
  const { production, test } = sides;
  const auth = authOf(sides, found);
  const hint = (comment: string, value: string) => `\n# ${comment}\n${value.replace(/^/gm, '# ')}`;
  const parts = [
    `# yaml-language-server: $schema=https://raw.githubusercontent.com/${REPOSITORY}/${TAG}/pageparity.schema.json`,
    yaml({ urls: LIST, production: production.text }),
    `# ${words.test}`,
    yaml({ test: test.text, ...given }),
    ...(found.login ? [`\n# ${words.loginSteps}`] : []),
    ...(auth ? [yaml({ auth })] : []),
    // A crawl would find only the login page.
    ...(found.login && found.source === 'links' ? [] : [hint(words.everyPage, allPagesLine(found))]),
    hint(words.screens, 'viewports: [desktop, mobile]'),
    hint(words.ignore, "ignore: ['#build-number']"),
    hint(words.click, "click: ['.accordion button']"),
    ...(auth ? [] : [hint(words.basic, `auth:\n  test:\n    basic: \${TEST_BASIC}`)]),
  ];
  return `${parts.join('\n')}\n`;
}
