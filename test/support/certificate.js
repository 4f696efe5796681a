import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { scratch } from './cli.js';

/** For `serve`: makes HTTPS servers with a fresh self-signed certificate. */
export function selfSigned() {
  const cwd = scratch();
  const args = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=tea -keyout key.pem -out cert.pem';
  execFileSync('openssl', args.split(' '), { cwd, stdio: 'ignore' });
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(cwd, name)));
  return (handler) => createServer({ key, cert }, handler);
}
