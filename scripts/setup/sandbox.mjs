import { outputOf, say } from './commands.mjs';
import { installHint, installSystemPackage } from './system-packages.mjs';

/** Only the tests of the Action's container need it, so this only warns. */
export function ensureSandbox() {
  if (process.platform !== 'linux') return;
  if (outputOf('bwrap', ['--version']) === undefined && !installSystemPackage('sandbox')) {
    say(`The tests of the container will fail without bubblewrap${installHint('sandbox')}.`);
  } else if (outputOf('bwrap', ['--unshare-user', '--ro-bind', '/', '/', 'true']) === undefined) {
    say('The tests of the container will fail: this machine refuses bubblewrap a user namespace.');
  }
}
