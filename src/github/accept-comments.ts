// Reads what collaborators have accepted in a pull request's comments.
import { Lexer } from 'marked';
import { type Api, withRetries } from './api.ts';
import { MARKER, unlessStatus } from './comment.ts';
import { pullRequestsIn } from './pull-request.ts';
import type { RunContext } from './run-context.ts';

export const ACCEPT_COMMAND = '/pageparity accept';
const COMMAND = /^ {0,3}\/pageparity[ \u3000]+accept((?:[ ,\u3000]+[\da-f]{10}-(?:[\da-f]{8}|v2[\da-z]+)\b)+)(.*)/gim;

export interface AcceptRequest {
  /** Each is a finding's id and checksums of what was accepted. */
  pins: string[];
  reason: string;
}

/** Only a line of the author's own counts: not one that is quoted, shown as code or hidden. */
export function requestsIn(body: string): AcceptRequest[] {
  return Lexer.lex(body).flatMap((block) => {
    if (block.type !== 'paragraph') return [];
    const lines = (block.tokens ?? []).map(({ type, raw }) =>
      type === 'text' || type === 'br' ? raw : raw.replaceAll('\n', ' '),
    );
    return [...lines.join('').matchAll(COMMAND)].map(([, pins = '', reason = '']) => ({
      pins: pins.toLowerCase().match(/[\w-]+/g) ?? [],
      reason: reason.trim(),
    }));
  });
}

/** A comment counts as it reads now: only its author and those with write access can edit it. */
export function readAcceptRequests(api: Api, run: RunContext): Promise<(AcceptRequest & { login: string })[]> {
  return withRetries(async () => {
    const comments = [];
    for (const issue_number of await pullRequestsIn(api, run)) {
      comments.push(
        ...(await api.paginate(api.rest.issues.listComments, { ...run.repo, issue_number, per_page: 100 })),
      );
    }
    const writers = new Map<string, boolean>();
    const requests = [];
    for (const { user, body = '' } of comments) {
      if (user?.type !== 'User' || MARKER.test(body) || !/\/pageparity\s+accept/i.test(body)) continue;
      const { login } = user;
      if (!writers.has(login)) writers.set(login, await mayWrite(api, run, login));
      if (writers.get(login)) requests.push(...requestsIn(body).map((request) => ({ ...request, login })));
    }
    return requests;
  });
}

/** GitHub reports the maintain role as `write`. */
async function mayWrite(api: Api, { repo }: RunContext, username: string): Promise<boolean> {
  const answer = await api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }).catch(unlessStatus(404));
  return answer?.data.permission === 'admin' || answer?.data.permission === 'write';
}
