import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';

export type Api = ReturnType<typeof getOctokit>;

const REQUEST_TIMEOUT_MS = 30_000;
const ATTEMPTS = 4;
/** Past this, a waiting job costs more than the comment is worth. */
const LONGEST_WAIT_SECONDS = 60;

export function connect(token: string): Api {
  const api = getOctokit(token);
  api.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
  return api;
}

/** Octokit's error. It gives a network failure the status 500. */
export interface ApiError extends Error {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

export function isRateLimit({ status, message, response }: ApiError): boolean {
  if (status !== 403) return status === 429;
  return response?.headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(message);
}

/** Seconds to wait before trying again, or nothing when trying again cannot help. */
export function retryDelay(error: ApiError, attempt: number, now = Date.now()): number | undefined {
  if (attempt >= ATTEMPTS) return undefined;
  const limited = isRateLimit(error);
  if (!limited && (error.status ?? 0) < 500) return undefined;

  const headers = error.response?.headers ?? {};
  let seconds = limited ? LONGEST_WAIT_SECONDS : 2 ** (attempt - 1);
  if (headers['retry-after'] !== undefined) seconds = Number(headers['retry-after']);
  else if (headers['x-ratelimit-remaining'] === '0') seconds = Number(headers['x-ratelimit-reset']) - now / 1000;
  return seconds <= LONGEST_WAIT_SECONDS ? Math.max(0, seconds) : undefined;
}

/** `task` starts over each time, so it must be safe to repeat: a request answered with a 5xx may have taken effect. */
export async function withRetries<T>(task: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await task();
    } catch (error) {
      const seconds = retryDelay(error as ApiError, attempt);
      if (seconds === undefined) throw error;
      await sleep(seconds * 1000);
    }
  }
}
