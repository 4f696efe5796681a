// Turns the entries under `clarity` into checks that can be run.
import { createHash } from 'node:crypto';
import type { RightAnswer } from '../../model/clarity.ts';
import { InputError } from '../../model/input-error.ts';
import { percentDecoded } from '../../model/percent-decoded.ts';
import type { Both, Side } from '../../model/sides.ts';
import type { Step } from '../../model/steps.ts';
import type { Target } from '../../model/target.ts';
import { redactUrls, splitUserInfo } from '../access/url-secrets.ts';
import { namesIn } from '../environment.ts';
import { pairOf } from '../pages/pairs.ts';
import { targetsFor } from '../pages/targets.ts';
import { isTemplate } from '../pages/twin.ts';
import type { Settings } from '../schema.ts';
import type { LoadedSettings } from '../settings.ts';
import { isPath, narrow, onSite, parseAddress, quote } from '../values/address.ts';
import { ValueError } from '../values/values.ts';
import type { WrittenCheck } from './schema.ts';

const THRESHOLDS = { fail: 0.5, warn: 0.8 };

export interface ClarityCheck {
  id: string;
  /** Such as `pageparity.yml:7`. */
  place: string;
  /** The path of the screen. */
  page: string;
  goal: string;
  /** A URL in it is production's. */
  answer: RightAnswer;
  writtenAnswer: string;
  thresholds: { fail: number; warn: number };
  samples: number;
  /** The test side comes first. With no production site it is alone, and both of the target's URLs are its own. */
  sides: Side[];
  /** The screen, with the steps that are taken on it. */
  target: Target;
  /** The steps that are taken before the screen is opened, with whole URLs. */
  approach: Both<Step[]>;
  storage: Record<string, string>;
  /** The environment variables whose values the set-up types or stores. */
  variables: string[];
}

/** The two URLs of a page, which are one if there is only a test site. */
function addressesOf(written: string, settings: Settings): Both<string> {
  if (settings.production) return pairOf([written], settings);
  const site = isTemplate(settings.test) ? undefined : parseAddress(settings.test);
  if (isPath(written)) {
    if (!site) throw new ValueError(`${quote(written)} is a path. Set \`production\` or \`test\` to its site.`);
    const { href } = onSite(site, narrow(written));
    return { production: href, test: href };
  }
  const url = URL.canParse(written) ? new URL(written) : undefined;
  return url && url.origin === site?.origin ? { production: url.href, test: url.href } : pairOf([written], settings);
}

function answerOf({ url, selector, role, name = '' }: WrittenCheck['answer'], page: string, settings: Settings) {
  const answer = (right: RightAnswer, writtenAnswer: string) => ({ answer: right, writtenAnswer });
  if (selector) return answer({ selector }, selector);
  if (!url) return answer({ role: role ?? 'link', name }, `${role} "${name}"`);
  if (/^none$/i.test(url.normalize('NFKC'))) return answer('none', 'none');
  const site = settings.production ?? (isTemplate(settings.test) ? undefined : parseAddress(settings.test).href);
  if (isPath(url)) {
    const base = new URL(site && new URL(site).origin === new URL(page).origin ? site : new URL(page).origin);
    base.search = '';
    return answer({ url: onSite(base, narrow(url)).href }, url);
  }
  if (/^(?:[#?]|https?:\/\/|mailto:|tel:)/i.test(url) && URL.canParse(url, page)) {
    return answer({ url: new URL(url, page).href }, url);
  }
  throw new ValueError(
    `answer ${quote(url)} is neither a URL nor \`none\`. Start a path with "/", or write { selector: … } or { role: link, name: … }.`,
  );
}

function thresholdsOf({ 'fail-under': fail, 'warn-under': warn }: WrittenCheck) {
  if (fail !== undefined && warn !== undefined && fail > warn) {
    throw new ValueError('`fail-under` is above `warn-under`. Lower the first, or raise the second.');
  }
  return {
    fail: fail ?? Math.min(THRESHOLDS.fail, warn ?? 1),
    warn: warn ?? Math.max(THRESHOLDS.warn, fail ?? 0),
  };
}

function planCheck(written: WrittenCheck, index: number, loaded: LoadedSettings): ClarityCheck {
  const { settings } = loaded;
  const at = <T>(keys: (string | number)[], read: () => T): T => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      throw new InputError(`${loaded.placeOf(['clarity', index, ...keys])}: ${error.message}`);
    }
  };
  const urls = at(['page'], () => addressesOf(written.page, settings));
  const [loadedPage] = targetsFor(urls, loaded);
  const { production, test } = loadedPage;

  const opened = written.steps.map((step, i) =>
    step.action === 'open' ? at(['steps', i], () => openedBy(step.url, loadedPage, settings)) : undefined,
  );
  // Steps that open pages lead up to the screen. Those after the screen's own `open` are taken on it.
  const lastOpen = opened.findLastIndex(Boolean);
  const comesBack = opened[lastOpen]?.test === test;
  const before = lastOpen < 0 ? [] : written.steps.slice(0, comesBack ? lastOpen : undefined);
  const approachOn = (side: Side): Step[] => {
    const steps = before.map((step, i): Step => (opened[i] ? { action: 'open', url: opened[i][side] } : step));
    return steps.length && !opened[0] ? [{ action: 'open', url: loadedPage[side] }, ...steps] : steps;
  };
  const steps = lastOpen < 0 || comesBack ? written.steps.slice(lastOpen + 1) : [];

  const { pathname, search, hash } = new URL(production);
  const page = redactUrls(percentDecoded(pathname + search + hash, decodeURI));
  const goal = written.goal.replace(/\s+/g, ' ');
  const viewport = written.viewport ?? loadedPage.viewport;
  const storage = written['local-storage'];
  // As written, so that a password from the environment is no part of the id.
  const stored = loaded.writtenAt(['clarity', index, 'local-storage']);
  const typed = written.steps.map(({ action }, i) => loaded.writtenAt(['clarity', index, 'steps', i, action, 'value']));
  return {
    id: createHash('sha256')
      .update(JSON.stringify([page, goal, viewport.name, stored, typed, written.steps.map(identityOf)]))
      .digest('hex')
      .slice(0, 8),
    place: loaded.placeOf(['clarity', index]),
    page,
    goal,
    ...at(['answer'], () => answerOf(written.answer, production, settings)),
    thresholds: at(['fail-under'], () => thresholdsOf(written)),
    samples: (loaded.isFlag('samples') ? undefined : written.samples) ?? settings.samples,
    sides: production === test ? ['test'] : ['test', 'production'],
    target: { ...loadedPage, viewport, steps },
    approach: { production: approachOn('production'), test: approachOn('test') },
    storage,
    variables: namesIn(JSON.stringify([stored, typed])),
  };
}

/** Stored histories depend on it, so it rests on no message's wording, and on no host. */
function identityOf(step: Step) {
  if (step.action === 'open') return redactUrls(step.url.replace(/^https?:\/\/[^/]+/, ''));
  return JSON.stringify(step, 'action key edge target selector role name containing nth within'.split(' '));
}

function openedBy(written: string, page: Both<string>, settings: Settings): Both<string> {
  const production =
    settings.production ?? (page.production === page.test ? undefined : new URL(page.production).origin);
  const urls = addressesOf(written, { ...settings, production });
  if (new URL(urls.production).origin !== new URL(page.production).origin) {
    throw new ValueError(`open ${quote(written)} leaves the site of the check. Open a path.`);
  }
  return { production: splitUserInfo(urls.production).url, test: splitUserInfo(urls.test).url };
}

export function planClarity(loaded: LoadedSettings): ClarityCheck[] {
  const checks = new Map<string, ClarityCheck>();
  for (const [index, written] of loaded.settings.clarity.entries()) {
    const check = planCheck(written, index, loaded);
    const first = checks.get(check.id);
    if (first) {
      throw new InputError(
        `${check.place}: this check has the same page, set-up and goal as the one at ${first.place}. Remove one. To accept several answers, give a selector that matches them all.`,
      );
    }
    checks.set(check.id, check);
  }
  return [...checks.values()];
}
