// Puts one question to Jev, and tells in plain words why there is no answer.
import { APIConnectionError, APIError, APITimeoutError, TypeSafeClient } from '@typesafe-ai/sdk';
import { z } from 'zod';
import type { Environment } from '../config/environment.ts';
import { fetchByProxy } from '../config/proxy-agent.ts';
import { MessageError } from '../messages/error.ts';
import { type Message, say } from '../messages/message.ts';
import type { Question } from './question.ts';
import { cut, oneLine } from './text.ts';

const SECONDS_AN_ATTEMPT = 10;

export interface Reply {
  model: string;
  label: string;
  confidence: number;
  tokens: { input: number; output: number };
}

export class JevFailure extends MessageError {
  constructor(
    message: Message,
    /** Other questions are likely to fail alike. */
    readonly lasting = false,
  ) {
    super(message);
  }
}

const tokens = z.int().min(0).catch(0);
const replySchema = z.object({
  model: z.string().trim().min(1).max(200),
  answers: z.object({
    next: z.object({ type: z.literal('choice'), choice: z.string(), confidence: z.number().min(0).max(1) }),
  }),
  usage: z.object({ input_tokens: tokens, output_tokens: tokens }).catch({ input_tokens: 0, output_tokens: 0 }),
});

export const keyIn = (env: Environment) => env.TYPESAFE_API_KEY?.trim() || undefined;
export const modelIn = (env: Environment) => env.TYPESAFE_DEFAULT_MODEL?.trim() || 'jev-latest';

function replyTo({ questions }: Question, body: unknown): Reply {
  const malformed = (field: string) => new JevFailure(say('jev.malformed', { field }));
  const { data, error } = replySchema.safeParse(body);
  if (!data) throw malformed(error.issues[0]?.path.join('.') || 'answers');
  const { choice, confidence } = data.answers.next;
  if (!Object.hasOwn(questions.next.criteria, choice)) throw malformed('answers.next.choice');
  const { input_tokens: input, output_tokens: output } = data.usage;
  return { model: oneLine(data.model), label: choice, confidence, tokens: { input, output } };
}

const rateLimit = () => new JevFailure(say('jev.rate-limit'));

function refusal({ status, message }: APIError, redact: (text: string) => string): JevFailure {
  if (status === 429) return rateLimit();
  if (status === 401 || status === 403) {
    return new JevFailure(say('jev.key', { status }), true);
  }
  if (status === 407) return new JevFailure(say('jev.proxy-login'), true);
  if (status >= 500 || status === 408) return new JevFailure(say('jev.failed', { status }));
  // The SDK cuts a body that it cannot read, and may leave half of a key that the service repeats.
  const detail = message.endsWith('…') ? status : cut(oneLine(redact(message)), 200);
  return new JevFailure(say('jev.refused', { detail }));
}

export interface JevOptions {
  env: Environment;
  /** Seconds for one question, with the SDK's retries. */
  timeout: number;
  signal: AbortSignal;
  redact(text: string): string;
}

export type Ask = (question: Question) => Promise<Reply>;

/** Nothing without a key. What it returns rejects with a JevFailure. */
export function connect({ env, timeout, signal, redact }: JevOptions): Ask | undefined {
  const apiKey = keyIn(env);
  if (!apiKey) return undefined;
  const baseURL = env.TYPESAFE_BASE_URL?.trim() || undefined;

  return async (question) => {
    // `fetch` would repeat such a key in its error.
    if (/[^!-~]/.test(apiKey)) {
      throw new JevFailure(say('jev.stray-character'), true);
    }
    let status = 0;
    const client = new TypeSafeClient({
      apiKey,
      baseURL,
      compression: false,
      logLevel: 'off',
      timeout: Math.min(timeout, SECONDS_AN_ATTEMPT) * 1000,
      async fetch(url, init) {
        const response = await fetchByProxy(url, init, env);
        status = response.status;
        return response;
      },
    });
    const end = new AbortController();
    const timer = setTimeout(() => end.abort(), timeout * 1000);
    signal.addEventListener('abort', () => end.abort(), { signal: end.signal });
    try {
      return replyTo(question, await client.systemOne(question, { signal: end.signal }));
    } catch (error) {
      if (error instanceof APIError) throw refusal(error, redact);
      // The time may have gone on the pause that `Retry-After` asked for.
      if (end.signal.aborted && status === 429) throw rateLimit();
      if (end.signal.aborted || error instanceof APITimeoutError) {
        throw new JevFailure(say('jev.timeout'), true);
      }
      if (!(error instanceof APIConnectionError)) throw error;
      throw new JevFailure(say('jev.unreachable'), true);
    } finally {
      clearTimeout(timer);
      end.abort();
    }
  };
}
