import { passwordsIn } from '../access/access.ts';
import type { Secrets } from '../access/secrets.ts';
import { tokensIn } from '../access/url-secrets.ts';
import type { Environment } from '../environment.ts';
import type { ClarityCheck } from './clarity.ts';

const SHORTEST_PART = 8;

/** Jev's key, and what the set-up of the checks gives a page, which may show it again. */
export function addClaritySecrets(secrets: Secrets, checks: ClarityCheck[], env: Environment, key = '') {
  secrets.add(key, ...key.split(/\s+/).filter((part) => part.length >= SHORTEST_PART));
  for (const { variables, storage, approach, target } of checks) {
    secrets.add(...variables.map((name) => env[name] ?? ''));
    for (const [name, value] of Object.entries(storage)) secrets.addIfSecret(name, value);
    for (const step of [...approach.test, ...target.steps]) {
      if (step.action === 'open') secrets.add(...tokensIn(step.url).filter((token) => token.length >= SHORTEST_PART));
      secrets.add(...passwordsIn(step));
    }
  }
}
