// A stand-in for the runner's artifact service (Twirp) and the blob storage behind it.
import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { inflateRawSync } from 'node:zlib';
import { serve } from '../server.js';

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/';
const json = (body, status = 200) => ({ status, type: 'application/json', body: JSON.stringify(body) });
const digestOf = (content) => `sha256:${createHash('sha256').update(content).digest('hex')}`;
const segment = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

export const runtimeToken = (runId) =>
  `${segment({ alg: 'none' })}.${segment({ scp: `Actions.Results:${runId}:job` })}.`;

/** `stored` gets { id, run, name, type, expiresAt, content }. Set `refusal` to { status, msg } to refuse uploads. */
export async function startArtifacts() {
  const uploads = [];
  const service = { stored: [], refusal: undefined };
  const find = (body) => uploads.find(({ run, name }) => run === body.workflow_run_backend_id && name === body.name);

  const methods = {
    CreateArtifact(body) {
      if (service.refusal) return json({ msg: service.refusal.msg }, service.refusal.status);
      if (find(body)) return json({ msg: 'an artifact with this name already exists on the workflow run' }, 409);
      const id = uploads.length + 1;
      const { workflow_run_backend_id: run, name, mime_type: type, expires_at: expiresAt } = body;
      uploads.push({ id, run, name, type, expiresAt, blocks: new Map() });
      return json({ ok: true, signed_upload_url: `${server.origin}/account/container/${id}?sig=signature` });
    },
    FinalizeArtifact(body) {
      const upload = find(body);
      if (body.hash !== digestOf(upload.content) || Number(body.size) !== upload.content.length)
        return json({ msg: 'corrupt' }, 400);
      service.stored.push(upload);
      return json({ ok: true, artifact_id: String(upload.id) });
    },
    ListArtifacts({ workflow_run_backend_id: run, id_filter: only }) {
      const found = service.stored.filter((each) => each.run === run && (!only || each.id === Number(only)));
      const artifacts = found.map(({ id, name, content }) => ({
        workflow_run_backend_id: run,
        workflow_job_run_backend_id: 'job',
        database_id: String(id),
        name,
        size: String(content.length),
        digest: digestOf(content),
      }));
      return json({ artifacts });
    },
    GetSignedArtifactURL: (body) =>
      json({ signed_url: `${server.origin}/account/container/${find(body).id}?sig=signature` }),
  };

  function putBlob(url, content) {
    const upload = uploads[Number(url.pathname.split('/').at(-1)) - 1];
    if (url.searchParams.get('comp') === 'block') upload.blocks.set(url.searchParams.get('blockid'), content);
    else {
      const ids = [...String(content).matchAll(/<Latest>(.*?)<\/Latest>/g)];
      upload.content = Buffer.concat(ids.map(([, id]) => upload.blocks.get(id)));
    }
    return { status: 201, body: '' };
  }

  const server = await serve(async (request) => {
    const content = await buffer(request);
    if (request.method === 'GET') {
      return { type: 'application/zip', body: uploads[/(\d+)\?/.exec(request.url)[1] - 1].content };
    }
    if (request.method === 'PUT') return putBlob(new URL(request.url, server.origin), content);
    const body = JSON.parse(content);
    if (request.headers.authorization !== `Bearer ${runtimeToken(body.workflow_run_backend_id)}`) {
      return json({ msg: 'unauthenticated' }, 401);
    }
    return methods[request.url.replace(SERVICE, '')]?.(body);
  });
  return Object.assign(service, { origin: server.origin, close: server.close });
}

/** The files of a zip, as { path: Buffer }. */
export function unzip(zip) {
  const end = zip.lastIndexOf('PK\x05\x06');
  const files = {};
  for (let left = zip.readUInt16LE(end + 10), entry = zip.readUInt32LE(end + 16); left > 0; left--) {
    const [nameLength, extraLength, commentLength] = [28, 30, 32].map((field) => zip.readUInt16LE(entry + field));
    const header = zip.readUInt32LE(entry + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const data = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
    files[zip.toString('utf8', entry + 46, entry + 46 + nameLength)] = zip.readUInt16LE(entry + 10)
      ? inflateRawSync(data)
      : data;
    entry += 46 + nameLength + extraLength + commentLength;
  }
  return files;
}
