// Whether a run may have seen more than any visitor does. A doubt counts as yes.

import { holdsSecret, tokensIn } from '../config/access/url-secrets.ts';
import type { Journey } from '../config/journeys/journeys.ts';
import { loadPlan, type Plan } from '../config/plan.ts';
import { PROXY_VARIABLES } from '../config/proxy.ts';
import type { Finding, Report } from '../model/report.ts';
import type { Step } from '../model/steps.ts';
import type { EngineFlags } from './inputs.ts';

const ABOUT_IDENTITY =
  /sess|auth|log(?:ged|_?in)|sign(?:ed|_?in)|user|member|account|admin|role|remember|preview|draft|(?:^|[^a-z])[su]?id$/i;
/** Such as `accepted`, `dark`, `ja-JP` or `1`. */
const PLAIN_CHOICE = /^(?:[a-z_-]{0,15}|\d{1,3})$/i;

const mayIdentify = ([name, value]: [string, string]) =>
  holdsSecret(name, value) || ABOUT_IDENTITY.test(name) || !PLAIN_CHOICE.test(value);

const typesPassword = (step: Step) =>
  step.action === 'fill' && /pass|pw|パスワード|暗証/i.test(JSON.stringify(step.target));

/** Only checkpoints have crops. Any form may be a login, such as one that takes a code. */
const mayLogIn = ({ checkpoints, steps }: Journey) =>
  checkpoints.length > 0 && steps.some(({ action }) => action === 'fill' || action === 'seed');

function usesCredentials({ settings, targets, journeys }: Plan): boolean {
  return (
    journeys.some(mayLogIn) ||
    !settings.secrets.isEmpty ||
    Object.values(settings.auth).some((side) => Object.keys(side ?? {}).length > 0) ||
    [settings.cookies, settings['local-storage']].flatMap(Object.entries).some(mayIdentify) ||
    targets.some(
      ({ basic, production, test, steps }) =>
        basic || tokensIn(`${production} ${test}`).length > 0 || steps.some(typesPassword),
    )
  );
}

export function isBehindLogin(flags: EngineFlags, { pages }: Report): boolean {
  // The plan does not have the pages that a sitemap or a crawl found.
  if (pages.some(({ production, test }) => tokensIn(`${production} ${test}`).length > 0)) return true;
  // A proxy's password is a secret, but opens no page.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !PROXY_VARIABLES.includes(name)));
  try {
    return usesCredentials(loadPlan({ flags, cwd: process.cwd(), env }));
  } catch {
    return true;
  }
}

/** The merge job may not have the shards' config, so a shard vouches for its crops, in the part that is for the merge. */
type Vouched = Finding['example'] & { withoutLogin?: true };

export function vouchForCrops({ forMerge }: Report): void {
  for (const { example } of forMerge?.traces.flatMap(({ findings }) => findings) ?? []) {
    if (example?.crops) (example as Vouched).withoutLogin = true;
  }
}

/** Takes the shards' marks out of a merged report, and tells whether every crop had one. */
export function takeVouchers({ findings }: Report): boolean {
  const examples = findings.flatMap(({ example }): Vouched[] => (example?.crops ? [example] : []));
  const allVouched = examples.every(({ withoutLogin }) => withoutLogin === true);
  for (const example of examples) delete example.withoutLogin;
  return allVouched;
}
