// Real pictures with a price drawn in, each beside what a CDN makes of it and beside real changes to it.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { CACHE } from '../cache.mjs';

const FOLDER = join(CACHE, 'renditions');
const inTheme = (theme, files) =>
  files.split(' ').map((file) => [`startbootstrap-${theme}`, `dist/assets/img/${file}`]);
const inAdmin = (files) => files.split(' ').map((file) => ['admin-lte@3.2.0', `dist/img/${file}`]);

/** A picture is a file of a package, or the colours of a text banner. The limits were set on `tuning` alone. */
export const SETS = {
  tuning: [
    ...inTheme(
      'creative@7.0.7',
      'bg-masthead.jpg portfolio/fullsize/1.jpg portfolio/fullsize/3.jpg portfolio/fullsize/5.jpg',
    ),
    ...inTheme('agency@7.0.12', 'header-bg.jpg team/1.jpg portfolio/2.jpg map-image.png'),
    ...inTheme('clean-blog@6.0.9', 'home-bg.jpg post-sample-image.jpg'),
    ...inTheme('freelancer@7.0.7', 'portfolio/cabin.png portfolio/game.png'),
    ...inTheme('landing-page@6.0.6', 'bg-showcase-2.jpg'),
    { paper: '#ffffff', ink: '#222222' },
    { paper: '#c1121f', ink: '#ffffff' },
    { paper: '#fdf0d5', ink: '#d62828' },
  ],
  'held-out': [
    ...inTheme('grayscale@7.0.6', 'bg-signup.jpg bg-masthead.jpg demo-image-01.jpg demo-image-02.jpg ipad.png'),
    ...inTheme(
      'stylish-portfolio@6.0.6',
      'bg-callout.jpg portfolio-1.jpg portfolio-2.jpg portfolio-3.jpg portfolio-4.jpg',
    ),
    ...inTheme('landing-page@6.0.6', 'bg-masthead.jpg bg-showcase-1.jpg bg-showcase-3.jpg testimonials-1.jpg'),
    ...inAdmin('photo1.png photo2.png photo3.jpg prod-1.jpg avatar.png AdminLTELogo.png'),
    { paper: '#003049', ink: '#fcbf49' },
    { paper: '#f1faee', ink: '#457b9d' },
    { paper: '#2a9d8f', ink: '#ffffff' },
    { paper: '#eeeeee', ink: '#777777' },
  ],
};

function npm(...args) {
  const { status, stdout } = spawnSync('npm', [...args, '--silent'], { cwd: FOLDER, encoding: 'utf8' });
  if (status !== 0) throw new Error(`npm ${args.join(' ')} failed.`);
  return stdout.trim();
}

function fileOf([name, path]) {
  const folder = join(FOLDER, name);
  if (!existsSync(folder)) {
    const archive = npm('pack', name);
    mkdirSync(folder);
    spawnSync('tar', ['xzf', archive, '-C', name], { cwd: FOLDER });
  }
  return join(folder, 'package', path);
}

mkdirSync(FOLDER, { recursive: true });
if (!existsSync(join(FOLDER, 'node_modules/sharp'))) npm('install', '--prefix', '.', 'sharp@0.34.4');
const sharp = createRequire(join(FOLDER, 'index.js'))('sharp');

export const SHOWN = { width: 480, height: 300 };
const DIGITS = ['38', '56', '08', '17', '89', '68'];

const svg = (shapes) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="960" height="600" viewBox="0 0 480 300" font-family="sans-serif">${shapes}</svg>`,
  );

/** At twice the size at which it is shown. */
function original(picture, digit, opacity = 1) {
  const { paper = '#ffffff', ink = '#222222' } = picture;
  const price = `<rect x="300" y="240" width="150" height="36" fill="${paper}"/><text x="310" y="265" font-size="12" opacity="${opacity}" fill="${ink}">¥${digit},980</text>`;
  const lines = [40, 22, 16, 13].map(
    (px, i) =>
      `<text x="24" y="${70 + i * 44}" font-size="${px}" fill="${ink}">Autumn teas, 20% off until Sunday</text>`,
  );
  const ground = picture.paper
    ? svg(`<rect width="480" height="300" fill="${paper}"/>${lines.join('')}`)
    : fileOf(picture);
  return sharp(ground)
    .resize(960, 600)
    .composite([{ input: svg(price) }])
    .png({ compressionLevel: 0 })
    .toBuffer();
}

async function decoded(encoder) {
  const { data, info } = await sharp(await encoder.toBuffer())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/** Yields { name, isChange, production, test }. A change is also re-encoded, as it would be behind a CDN. */
export async function* pairsOf(set) {
  for (const [i, picture] of SETS[set].entries()) {
    const [digit, other] = DIGITS[i % DIGITS.length];
    const whole = await original(picture, digit);
    const { isOpaque } = await sharp(whole).stats();
    const at = (width, from = whole) => sharp(from).resize(width);
    const webp = (image) => image.webp({ quality: 80 });
    const part = (left, top, width, height) => sharp(whole).extract({ left, top, width, height }).resize(480, 300);
    const production = await decoded(at(480).png());
    const renditions = {
      ...(isOpaque && {
        'JPEG 85': at(480).jpeg({ quality: 85 }),
        'JPEG 75': at(480).jpeg({ quality: 75, mozjpeg: true }),
      }),
      'WebP 85': at(480).webp({ quality: 85 }),
      'WebP 75': at(480).webp({ quality: 75 }),
      'AVIF 60': at(480).avif({ quality: 60, effort: 2 }),
      'PNG, 256 colours': at(480).png({ palette: true, effort: 3 }),
      'twice the size, WebP 75': at(960).webp({ quality: 75 }),
      '4/3 the size, WebP 80': webp(at(640)),
    };
    const changes = {
      'one digit of 12 px': webp(at(480, await original(picture, other))),
      'one digit of 12 px, resized': webp(at(640, await original(picture, other))),
      'a price 15% paler': webp(at(480, await original(picture, digit, 0.85))),
      'a price 15% paler, PNG': at(480, await original(picture, digit, 0.85)).png(),
      'cropped by 2%': webp(part(10, 6, 940, 588)),
      'shifted by 1 px': webp(
        sharp(await sharp(whole).extend({ left: 2, extendWith: 'copy' }).toBuffer())
          .extract({ left: 0, top: 0, width: 960, height: 600 })
          .resize(480),
      ),
      mirrored: webp(at(480).flop()),
      'darker by 4%': webp(at(480).modulate({ brightness: 0.96 })),
      'warmer by 6 of 255': webp(at(480).linear([1, 1, 1], [6, 0, -6])),
      'JPEG 15': at(480).flatten({ background: '#fff' }).jpeg({ quality: 15 }),
      'WebP 5': at(480).webp({ quality: 5 }),
      'half the size': webp(at(240)),
    };
    for (const [isChange, encoders] of [
      [false, renditions],
      [true, changes],
    ])
      for (const [name, encoder] of Object.entries(encoders))
        yield { name, isChange, production, test: await decoded(encoder) };
  }
}
