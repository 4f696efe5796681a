// The docs and the workflows that `init` is held to spell out the Action and the image. package.json decides both.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = ['docs', 'test/unit/init/workflows'];

/** The files under `root` that name another repository or version, each as [path, text as it should be]. */
export function renamedFiles(root) {
  const read = (file) => readFileSync(join(root, file), 'utf8');
  const { repository, version } = JSON.parse(read('package.json'));
  const name = new URL(repository.url).pathname.replace(/^\/|\.git$/g, '');
  const [major, minor] = version.split('.');
  const [, former, formerTag] = /uses: (?!actions\/)(\S+)@(v\d+)/.exec(read('README.md'));
  const inFolders = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  return ['README.md', 'README.ja.md', ...inFolders.filter((file) => /\.(md|yml)$/.test(file))].flatMap((file) => {
    const text = read(file)
      .replaceAll(`${former}@${formerTag}`, `${former}@v${major}`)
      .replaceAll(`${former}@`, `${name}@`)
      // An image's name has no capitals.
      .replace(/ghcr\.io\/(\S+):\d+\.\d+/g, (image, owned) =>
        owned === former.toLowerCase() ? `ghcr.io/${name.toLowerCase()}:${major}.${minor}` : image,
      );
    return text === read(file) ? [] : [[join(root, file), text]];
  });
}
