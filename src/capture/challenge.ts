// Recognises the page that a bot defence shows in place of the real one. Two of those would compare as the same.

import { say } from '../messages/message.ts';
import { within } from './deadline.ts';
import { CaptureFailure } from './failure.ts';
import type { Tab } from './tab.ts';

/** A challenge has a few sentences. A real page that only writes about one has more. */
const MOST_TEXT = 1200;
const PATIENCE_MS = 2000;

interface Defence {
  name: string;
  /** Proof on its own, tested against `name: value` lines. */
  header?: RegExp;
  /** The rest count on a nearly empty page only. Never a CAPTCHA widget or a sensor script, which real pages have too. */
  selector?: string;
  /** Tested against the title, a line break and the text. */
  words?: RegExp;
}

const DEFENCES: Defence[] = [
  {
    name: 'Cloudflare',
    header: /^cf-mitigated: challenge/m,
    selector:
      'script[src*="/challenge-platform/"][src*="/chl_page/"], #challenge-error-text, #challenge-running, #cf-challenge-running, form[action*="__cf_chl"]',
    words: /^Attention Required! \| Cloudflare|^Just a moment(?:\.\.\.|…)\n.*(?:Cloudflare|Ray ID)/s,
  },
  {
    name: 'AWS WAF',
    header: /^x-amzn-waf-action: (?:challenge|captcha)/m,
    selector:
      'html:has(script[src*=".awswaf.com/"]) :is(#challenge-container, body > #captcha-container):not(body:has(form, nav) *)',
  },
  {
    name: 'Akamai',
    selector: '#sec-if-cpt-container, #sec-cpt-if',
    words: /^Access Denied\n.*Reference\s*#\s*\d+\.[\da-f]+\./s,
  },
  { name: 'DataDome', selector: 'iframe[src*="captcha-delivery.com/"], script[src*="ct.captcha-delivery.com/"]' },
  {
    name: 'Imperva',
    selector: 'iframe[src*="_Incapsula_Resource"]',
    words: /Incapsula incident ID|^Pardon Our Interruption/i,
  },
  { name: 'HUMAN', selector: '#px-captcha:not(form *)', words: /^Access to this page has been denied/ },
  { name: 'Vercel', header: /^x-vercel-mitigated: challenge/m, words: /^Vercel Security Checkpoint/ },
  { name: 'Fastly', words: /^Client Challenge\n/ },
  { name: 'Sucuri', words: /^Sucuri WebSite Firewall - / },
  { name: 'DDoS-Guard', words: /^DDoS-Guard\n/i },
  { name: 'Anubis', selector: 'script#anubis_challenge' },
  {
    name: '',
    words:
      /^(?:Just a moment|One moment|Please wait|Checking your browser|Human Verification|Security Check|Bot Verification|Are you a (?:human|robot))[^\n]{0,20}\n.*(?:you(?: are|['’]re) (?:a )?(?:human|not a (?:ro)?bot)|Checking (?:your browser|if the site connection)|Enable JavaScript and cookies|request is being verified)/is,
  },
];

/** Runs in the page. */
function sparsePage(selectors: string[], most: number) {
  // biome-ignore lint/performance/useDomNodeTextContent: a challenge is mostly script, which must not count as text
  const text = document.body?.innerText ?? '';
  if (text.length > most) return undefined;
  const matches = selectors.map((selector) => !!selector && !!document.querySelector(selector));
  return { words: `${document.title}\n${text}`, matches };
}

const READ = `(${sparsePage})(${JSON.stringify(DEFENCES.map(({ selector = '' }) => selector))}, ${MOST_TEXT})`;

async function defenceOn(tab: Tab, isParsed: boolean): Promise<Defence | undefined> {
  const { page, answer } = tab;
  const headers = Object.entries(answer?.headers() ?? {}).map((pair) => pair.join(': ').toLowerCase());
  const declared = DEFENCES.find(({ header }) => header?.test(headers.join('\n')));
  if (declared || !answer) return declared;
  const read = async () => {
    if (!isParsed) await page.waitForLoadState('domcontentloaded', { timeout: PATIENCE_MS / 2 }).catch(() => {});
    return tab.evaluate<ReturnType<typeof sparsePage>>(READ);
  };
  const facts = await within(5 * PATIENCE_MS, read(), () => new Error()).catch(() => undefined);
  return facts && DEFENCES.find(({ words }, index) => facts.matches[index] || words?.test(facts.words));
}

export async function challengeOn(tab: Tab, isParsed = false): Promise<CaptureFailure | undefined> {
  const defence = await defenceOn(tab, isParsed);
  if (!defence) return undefined;
  const { side, options } = tab;
  return new CaptureFailure(
    say('failure.challenge', {
      side,
      origin: options.credentials.origins[0],
      vendor: defence.name && say('challenge.vendor', { name: defence.name }),
      option: `auth.${side}.headers`,
    }),
    { scope: 'suspect' },
  );
}
