// Spends a run's calls: each question is asked once, up to the cap, and a service that keeps failing is left alone.

import { type Message, say } from '../messages/message.ts';
import { type Ask, JevFailure, type Reply } from './jev.ts';
import type { Question } from './question.ts';

/** One refusal may be a firewall's dislike of one page's text. */
const FAILURES_IN_A_ROW = 2;

export type Outcome = { replies: Reply[] } | { reason: 'call-limit' | 'not-answered'; message: Message };

export class CallBudget {
  calls = 0;
  readonly tokens = { input: 0, output: 0 };
  private readonly asked = new Map<string, { replies: Reply[]; failure?: JevFailure }>();
  private lastingFailures: JevFailure[] = [];

  constructor(
    private readonly ask: Ask,
    private readonly mostCalls: number,
  ) {}

  /** Takes one question at a time. */
  async put(question: Question, samples: number): Promise<Outcome> {
    const key = JSON.stringify(question);
    const known = this.asked.get(key) ?? { replies: [] };
    this.asked.set(key, known);
    while (known.replies.length < samples) {
      const failure = known.failure ?? this.lastingFailures[FAILURES_IN_A_ROW - 1];
      if (failure) return { reason: 'not-answered', message: failure.data };
      if (this.calls + samples - known.replies.length > this.mostCalls) {
        return {
          reason: 'call-limit',
          message: say('jev.call-limit', { count: this.mostCalls }),
        };
      }
      this.calls++;
      try {
        const reply = await this.ask(question);
        known.replies.push(reply);
        this.tokens.input += reply.tokens.input;
        this.tokens.output += reply.tokens.output;
        this.lastingFailures = [];
      } catch (error) {
        if (!(error instanceof JevFailure)) throw error;
        known.failure = error;
        this.lastingFailures = error.lasting ? [...this.lastingFailures, error] : [];
      }
    }
    return { replies: known.replies.slice(0, samples) };
  }
}
