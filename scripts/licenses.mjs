// The notices that the bundled packages' licences ask to be passed on.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotices)\b|\.LICENSE$/i;

/** `metafiles` are esbuild's accounts of what went into each bundle. */
export function thirdPartyLicenses(root, metafiles) {
  const bundled = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0));
  const folders = new Set(bundled.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const sections = new Set([...folders].map((folder) => section(join(root, folder))));
  return ['The files in this folder include the following packages.', ...[...sections].sort()]
    .join(`\n\n${'='.repeat(80)}\n`)
    .concat('\n')
    .replace(/\r\n?/g, '\n');
}

function section(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  // Playwright keeps the notices of what it bundles itself in lib/.
  const places = name === 'playwright-core' ? [folder, join(folder, 'lib')] : [folder];
  const texts = places.flatMap((place) =>
    readdirSync(place)
      .filter((file) => NOTICE_FILE.test(file))
      .sort()
      .map((file) => readFileSync(join(place, file), 'utf8').trim()),
  );
  if (texts.length === 0)
    texts.push(`The package has no licence file. Author: ${author?.name ?? author ?? 'not stated'}.`);
  return [`${name} ${version} (${license ?? 'no licence field'})`, ...texts].join('\n\n');
}
