// The Action finds the pages while the image is pulled, and hands them to the engine so that no site is asked twice.
import { readFileSync, writeFileSync } from 'node:fs';
import { type Plan, planFor, readInput } from '../config/plan.ts';
import type { Invocation } from '../config/settings.ts';
import type { Message } from '../messages/message.ts';
import { type Both, both, type Side } from '../model/sides.ts';

interface Found {
  pages: Both<string>[];
  listedOnlyBy: [string, Side][];
  warnings: Message[];
}

function withPassword(address: string, basic: string | undefined): string {
  if (!basic) return address;
  const url = new URL(address);
  const [user = '', ...password] = basic.split(':');
  url.username = encodeURIComponent(user);
  url.password = encodeURIComponent(password.join(':'));
  return url.href;
}

/** The file holds the secrets of the URLs. */
export function writeFoundPages(file: string, { targets, listedOnlyBy, warnings }: Plan): void {
  const pages = new Map(
    targets
      .filter(({ checkpoint }) => !checkpoint)
      .map((target) => [
        `${target.production} ${target.test}`,
        both((side) => withPassword(target[side], target.basic?.[side])),
      ]),
  );
  const found: Found = { pages: [...pages.values()], listedOnlyBy: [...listedOnlyBy], warnings };
  writeFileSync(file, JSON.stringify(found), { mode: 0o600 });
}

export function planOfFoundPages(file: string, invocation: Invocation): Plan {
  const { pages, listedOnlyBy, warnings }: Found = JSON.parse(readFileSync(file, 'utf8'));
  const { loaded, sources } = readInput(invocation, []);
  return { ...planFor(pages, loaded, invocation.env, sources), listedOnlyBy: new Map(listedOnlyBy), warnings };
}
