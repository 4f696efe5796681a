import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { outputOf, run, say } from './commands.mjs';
import { installHint, installSystemPackage, packageManager } from './system-packages.mjs';

const SMALL_FONT_PACKAGE = 'fonts-ipaexfont-gothic';
const userFonts = () => join(process.env.XDG_DATA_HOME || join(homedir(), '.local/share'), 'fonts');

/** macOS and Windows come with Japanese fonts. Without any, text still compares, so this only warns. */
export function ensureFonts() {
  if (process.platform !== 'linux' || hasJapaneseFont()) return;
  say('No Japanese font is installed.');
  if (installSystemPackage('fonts') || unpackForUser()) return;
  say(`Japanese will be drawn as boxes. Install a CJK font${installHint('fonts')} to see it.`);
}

function hasJapaneseFont() {
  const listed = outputOf('fc-list', [':lang=ja', 'family']);
  if (listed !== undefined) return listed.trim() !== '';
  // Chromium reads these folders even where fontconfig's commands are not installed.
  return ['/usr/share/fonts', userFonts()]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }))
    .some((file) => /cjk|ipa(ex|font)/i.test(file));
}

/** Fetching and unpacking a Debian package needs no root. */
function unpackForUser() {
  if (packageManager()?.command !== 'apt-get') return false;
  const target = join(userFonts(), 'pageparity');
  say(`Unpacking ${SMALL_FONT_PACKAGE} into ${target}`);
  const cwd = mkdtempSync(join(tmpdir(), 'pageparity-fonts-'));
  try {
    const unpacked =
      run('apt-get', ['download', SMALL_FONT_PACKAGE], { cwd }) &&
      run('dpkg-deb', ['--extract', ...readdirSync(cwd), 'files'], { cwd });
    if (unpacked) cpSync(join(cwd, 'files/usr/share/fonts'), target, { recursive: true });
    return unpacked;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
