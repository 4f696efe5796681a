// Gives the browser the proxy that Node uses, with the same hosts left out.
import { isIP } from 'node:net';
import type { LaunchOptions } from 'playwright-core';
import type { Environment } from '../config/environment.ts';
import { type Exemption, exemptionsIn, proxiesIn } from '../config/proxy.ts';
import type { Settings } from '../config/schema.ts';

const LOCAL = ['localhost', '*.localhost', '*.test', '127.0.0.0/8', '[::1]'];

function bypassRules({ host, port, bits }: Exemption): string[] {
  if (bits !== undefined) return [`${host}/${bits}`];
  const hosts = isIP(host) === 6 ? [`[${host}]`] : isIP(host) || host === '*' ? [host] : [host, `*.${host}`];
  return hosts.map((each) => (port ? `${each}:${port}` : each));
}

/** `switches` must follow Playwright's own: its option has one server for both schemes, and takes loopback through it. */
export function browserProxy(
  { browser, resolve }: Pick<Settings, 'browser' | 'resolve'>,
  env: Environment,
): { proxy?: LaunchOptions['proxy']; switches: string[] } {
  const { http, https } = proxiesIn(env);
  const main = [https, http].find((each) => each?.basic) ?? https ?? http;
  if (!main) return { switches: [] };
  // A proxy looks names up by itself, and knows nothing of `resolve`.
  const direct = [...LOCAL, ...resolve.map(({ pattern }) => pattern), ...exemptionsIn(env).flatMap(bypassRules)];
  const servers = Object.entries({ http, https }).flatMap(([scheme, each]) =>
    each ? `${scheme}=${each.url.origin}` : [],
  );
  // Playwright has WebKit send them as a header of every request, which sites would get too.
  const [username, ...password] = (browser !== 'webkit' && main.basic?.split(':')) || [];
  return {
    proxy: {
      server: main.url.origin,
      bypass: direct.join(','),
      ...(username && { username, password: password.join(':') }),
    },
    switches: [`--proxy-server=${servers.join(';')}`, `--proxy-bypass-list=${direct.join(';')}`],
  };
}
