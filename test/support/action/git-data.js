// The stand-in's Git Data API: objects, refs, and what a reader's browser gets for a file's address.
import { createHash } from 'node:crypto';

const REF_NAME = /^refs(?:\/\w[\w-]*){2,}$/;

export function gitData({ exampleOf, refusal }) {
  const objects = new Map();
  const git = {
    /** The token's `contents` permission. */
    contents: 'write',
    /** The commit of each ref. */
    refs: new Map(),
    objects,
    /** A commit that no ref reaches may be collected at any time, so it counts as gone. */
    fileAt(url) {
      const [, sha, path] = /^http:\/\/github.localhost\/acme\/shop\/blob\/(\w{40})\/(.+)\?raw=true$/.exec(url) ?? [];
      if (![...git.refs.values()].includes(sha)) return undefined;
      const entry = objects.get(objects.get(sha).tree).entries.find((each) => each.path === path);
      return entry && objects.get(entry.sha).content;
    },
  };

  function created(object, example) {
    const sha = createHash('sha1').update(JSON.stringify(object)).digest('hex');
    objects.set(sha, object);
    return { status: 201, body: { ...exampleOf(example), sha } };
  }
  const has = (type, sha) => objects.get(sha)?.type === type;
  const described = (ref) => {
    const example = exampleOf('git-ref');
    return { ...example, ref, object: { ...example.object, sha: git.refs.get(ref) } };
  };
  const writing = (handler) => (request) =>
    git.contents === 'write' ? handler(request) : refusal(403, 'Resource not accessible by integration');

  const gitHandlers = {
    'git/create-blob': writing(({ body: { content, encoding = 'utf-8' } }) =>
      created({ type: 'blob', content: Buffer.from(content, encoding) }, 'short-blob'),
    ),
    'git/create-tree': writing(({ body: { tree } }) =>
      tree.length && tree.every(({ type, sha }) => has(type, sha))
        ? created({ type: 'tree', entries: tree }, 'git-tree')
        : refusal(422, 'Invalid tree info'),
    ),
    'git/create-commit': writing(({ body }) =>
      has('tree', body.tree)
        ? created({ type: 'commit', ...body, serial: objects.size }, 'git-commit')
        : refusal(422, 'Tree SHA does not exist'),
    ),
    'git/create-ref': writing(({ body: { ref, sha } }) => {
      if (!REF_NAME.test(ref)) return refusal(422, `${ref} is not a valid ref name.`);
      if (!has('commit', sha)) return refusal(422, 'Object does not exist');
      if (git.refs.has(ref)) return refusal(422, 'Reference already exists');
      git.refs.set(ref, sha);
      return { status: 201, body: described(ref) };
    }),
    'git/delete-ref': writing(({ path }) =>
      git.refs.delete(`refs/${decodeURIComponent(path.ref)}`)
        ? { status: 204 }
        : refusal(422, 'Reference does not exist'),
    ),
    'git/list-matching-refs': ({ path }) => ({
      status: 200,
      body: [...git.refs.keys()].filter((ref) => ref.startsWith(`refs/${decodeURIComponent(path.ref)}`)).map(described),
    }),
  };
  return { git, gitHandlers };
}
