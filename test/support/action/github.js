// A stand-in for GitHub's REST API. Every request and reply is held to GitHub's own OpenAPI description.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { serve } from '../server.js';
import { gitData } from './git-data.js';
import { workflowRuns } from './workflow-runs.js';

export const TOKEN = 'ghs_standin';
export const PERSONAL_TOKEN = 'ghp_standin';
const COMMENT_LIMIT = 65_536;

const specFile = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json');
const spec = JSON.parse(readFileSync(specFile, 'utf8'), (key, value) =>
  // Ajv refuses `nullable` without a `type`, which OpenAPI allows.
  key !== 'properties' && value?.nullable && !value.type ? { ...value, nullable: undefined } : value,
);
const ajv = addFormats(new Ajv({ strict: false, logger: false, validateSchema: false }));
ajv.addSchema({ components: { schemas: spec.components.schemas } }, 'github');

const dereference = (node) =>
  node?.$ref
    ?.split('/')
    .slice(1)
    .reduce((parent, key) => parent[key], spec) ?? node;
const jsonOf = (node) => dereference(node)?.content?.['application/json'];
const exampleOf = (name) => structuredClone(spec.components.examples[name].value);

const validators = new Map();
function mismatch(schema, value) {
  const source = JSON.stringify(schema).replaceAll('"#/', '"github#/');
  if (!validators.has(source)) validators.set(source, ajv.compile(JSON.parse(source)));
  const validate = validators.get(source);
  return validate(value) ? undefined : ajv.errorsText(validate.errors);
}

const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    method: method.toUpperCase(),
    pattern: new RegExp(`^${path.replace(/\{([^}]+)\}/g, (_, name) => `(?<${name.replaceAll('-', '_')}>[^/]+)`)}$`),
  })),
);

function requestProblem(operation, url, body) {
  const known = (operation.parameters ?? []).map(dereference).filter((parameter) => parameter.in === 'query');
  const unknown = [...url.searchParams.keys()].find((key) => !known.some(({ name }) => name === key));
  if (unknown) return `unknown parameter ${unknown}`;
  if (body === null && !operation.requestBody?.required) return undefined;
  return operation.requestBody && mismatch(jsonOf(operation.requestBody).schema, body);
}

function replyProblem(operation, { status, body }) {
  if (status >= 400) return mismatch({ $ref: '#/components/schemas/basic-error' }, body);
  if (!operation.responses[status]) return `status ${status} is not documented`;
  return body && mismatch(jsonOf(operation.responses[status]).schema, body);
}

const userNamed = (login) => ({
  ...exampleOf('issue-comment').user,
  login,
  type: login.endsWith('[bot]') ? 'Bot' : 'User',
});
const LOGINS = { [`token ${TOKEN}`]: 'github-actions[bot]', [`token ${PERSONAL_TOKEN}`]: 'maintainer' };
export const refusal = (status, message, headers) => ({ status, body: { message }, headers });

/**
 * Set `intercept(operationId, perform)` to answer in GitHub's place; `perform()` does what GitHub would.
 * `close()` throws if anything broke the description.
 */
export async function startGitHub() {
  let lastId = 0;
  const problems = [];
  const { git, gitHandlers } = gitData({ exampleOf, refusal });
  const { actions, runHandlers } = workflowRuns({ exampleOf, refusal });
  const github = {
    comments: [],
    /** Open pull requests, as { number, sha }. */
    pulls: [],
    /** The numbers of closed pull requests. */
    closed: [],
    /** When each of them was merged, if it was. */
    mergedAt: {},
    git,
    actions,
    /** By login. GitHub does not know anyone else. */
    permissions: { maintainer: 'write', reader: 'read', 'helper[bot]': 'write' },
    intercept: (_, perform) => perform(),
    addComment(login, body, issue = 7) {
      const id = ++lastId;
      const html_url = `http://github.localhost/acme/shop/pull/${issue}#issuecomment-${id}`;
      const comment = { ...exampleOf('issue-comment'), id, html_url, body, user: userNamed(login), issue };
      github.comments.push(comment);
      return comment;
    },
  };
  const withComment = (id, action) => {
    const comment = github.comments.find((candidate) => candidate.id === Number(id));
    return comment ? action(comment) : refusal(404, 'Not Found');
  };

  const pullRequest = (number, fields) => {
    const [example] = exampleOf('pull-request-simple-items');
    return {
      ...example,
      labels: [],
      requested_teams: [],
      number,
      state: fields.state,
      merged_at: github.mergedAt[number] ?? null,
      head: { ...example.head, ...fields.head },
    };
  };
  const openPull = ({ number, sha }) => pullRequest(number, { state: 'open', head: { sha } });

  const handlers = {
    ...gitHandlers,
    ...runHandlers,
    'pulls/get': ({ path }) => {
      const pull = github.pulls.find(({ number }) => number === Number(path.pull_number));
      if (!pull) return refusal(404, 'Not Found');
      const example = exampleOf('pull-request');
      const head = { ...example.head, sha: pull.sha };
      return { status: 200, body: { ...example, labels: [], requested_teams: [], number: pull.number, head } };
    },
    'pulls/list': ({ url }) => ({
      status: 200,
      body:
        url.searchParams.get('state') === 'closed'
          ? github.closed.map((number) => pullRequest(number, { state: 'closed' }))
          : github.pulls.map(openPull),
    }),
    'issues/list-comments': ({ path, url }) => {
      const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
      const page = Number(url.searchParams.get('page') ?? 1);
      const all = github.comments.filter(({ issue }) => issue === Number(path.issue_number));
      url.searchParams.set('page', page + 1);
      const headers = page * size < all.length ? { link: `<${url}>; rel="next"` } : {};
      return { status: 200, headers, body: all.slice((page - 1) * size, page * size) };
    },
    'issues/create-comment': ({ path, body, login }) => ({
      status: 201,
      body: github.addComment(login, body.body, Number(path.issue_number)),
    }),
    'issues/update-comment': ({ path, body }) =>
      withComment(path.comment_id, (comment) => ({ status: 200, body: Object.assign(comment, body) })),
    'issues/delete-comment': ({ path }) =>
      withComment(path.comment_id, (comment) => {
        github.comments.splice(github.comments.indexOf(comment), 1);
        return { status: 204 };
      }),
    'repos/list-pull-requests-associated-with-commit': ({ path }) => ({
      status: 200,
      body: github.pulls.filter(({ sha }) => sha === path.commit_sha).map(openPull),
    }),
    'repos/get-collaborator-permission-level': ({ path }) => {
      const login = decodeURIComponent(path.username);
      const permission = github.permissions[login];
      const user = { ...userNamed(login), role_name: permission };
      return permission
        ? { status: 200, body: { permission, role_name: permission, user } }
        : refusal(404, 'Not Found');
    },
    'users/get-authenticated': ({ login }) =>
      login.endsWith('[bot]')
        ? refusal(403, 'Resource not accessible by integration')
        : { status: 200, body: { ...exampleOf('private-user-response-with-public-profile-information'), login } },
  };

  async function answer(request) {
    const url = new URL(request.url, server.origin);
    const operation = operations.find(
      ({ operationId, method, pattern }) =>
        operationId in handlers && method === request.method && pattern.test(url.pathname),
    );
    const note = (problem) => problem && problems.push(`${request.method} ${request.url}: ${problem}`);
    if (!operation) return note('no such operation') && refusal(404, 'Not Found');
    const login = LOGINS[request.headers.authorization];
    if (!login) return refusal(401, 'Bad credentials');

    const body = JSON.parse((await text(request)) || 'null');
    const tooLong = body?.body?.length > COMMENT_LIMIT && 'body is too long';
    if (note(tooLong || requestProblem(operation, url, body))) return refusal(422, 'Validation Failed');
    const path = operation.pattern.exec(url.pathname).groups;
    const reply = github.intercept(operation.operationId, () =>
      handlers[operation.operationId]({ path, url, body, login }),
    );
    note(replyProblem(operation, reply));
    return reply;
  }

  const server = await serve(async (request) => {
    const reply = await answer(request);
    return { ...reply, type: 'application/json', body: JSON.stringify(reply.body) };
  });
  return Object.assign(github, {
    origin: server.origin,
    requests: server.requests,
    close() {
      server.close();
      if (problems.length) throw new Error(`Not as GitHub describes its API:\n${problems.join('\n')}`);
    },
  });
}
