import type { Invocation } from '../../config/settings.ts';
import { type Frame, messagePage, POLICY } from '../pages/frame.ts';
import type { Project } from '../project.ts';
import type { Queue } from '../runs/queue.ts';
import type { Store } from '../store/store.ts';

/** What a route has to work with. */
export interface Visit extends Frame {
  store: Store;
  queue: Queue;
  invocation: Invocation;
  project: Project;
  /** The query of a GET, the form of a POST. */
  fields: URLSearchParams;
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body?: string | Buffer;
}

export const content = (type: string, body: string | Buffer, status = 200): Reply => ({
  status,
  headers: { 'content-type': type },
  body,
});

export const json = (value: unknown) => content('application/json', JSON.stringify(value));

export const page = (body: string, status = 200, policy = POLICY): Reply => ({
  status,
  headers: { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': policy },
  body,
});

export const seeOther = (location: string): Reply => ({ status: 303, headers: { location } });

export const refuse = (visit: Visit, status: number, message: string) => page(messagePage(visit, message), status);

export const notFound = (visit: Visit) => refuse(visit, 404, visit.words.notFound);
