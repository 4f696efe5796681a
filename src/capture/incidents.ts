// What went wrong while a page loaded, worded so that the same mishap reads the same on both sides.
import type { Page, Request } from 'playwright-core';
import type { Secrets } from '../config/access/secrets.ts';
import { asMessage, type Message, say } from '../messages/message.ts';
import { english } from '../messages/render.ts';
import type { Note, Remark } from '../model/report.ts';
import { type Gate, isMainDocument } from './network/gate.ts';

const MOST_OF_A_KIND = 20;
const LONGEST_MESSAGE = 200;
/** A missing image shows as one. Without these, the page cannot show what it would have. */
const BRINGS_CONTENT = /^(document|fetch|xhr|eventsource|script|stylesheet)$/;
const CANCELLED = /ABORTED|cancel|BLOCKED_BY_CLIENT/i;

/** `app.3f9a1c2b.js`, `index-BxK3_9aZ.css`, `/0b1e5c7d9a/`. */
const withoutHashes = (text: string) =>
  text
    .replace(
      /(?<=[.-])(?=[\w-]{0,7}[\dA-Z])[\w-]{8}(?=(?:\.\w+)*\.(?:m?js|css|woff2?|png|jpe?g|webp|avif|svg)\b)/g,
      '*',
    )
    .replace(/\b(?=[a-f]*\d)(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{8,})\b/gi, '*');

/** Leaves out what differs between two servers or two builds: hosts, ports, queries, positions and hashes. */
export function portable(message: string): string {
  const [first = ''] = message.trim().split('\n');
  const bare = first
    .replace(/\b(?:https?|wss?):\/\/[^/\s'")]+([^?#\s'")]*)[^\s'")]*/g, (_, path) => path || '/')
    .replace(/(\.\w+|\/):\d+(?::\d+)?\b|\s*\(?\b(?:at )?line \d+,? column \d+\)?/g, '$1');
  return withoutHashes(bare);
}

export class Incidents {
  private readonly seen = {
    'script-error': new Map<string, Message>(),
    'failed-request': new Map<string, Message>(),
    unseen: new Map<string, Message>(),
    blocked: new Map<string, Message>(),
  };

  constructor(
    page: Page,
    private readonly gate: Gate,
    private readonly secrets: Secrets,
  ) {
    const isPart = (request: Request) =>
      request.url().startsWith('http') &&
      !isMainDocument(request, page) &&
      !/\/favicon\.ico(?:\?|$)/.test(request.url()) &&
      !gate.stoppedWrites.has(request) &&
      !gate.blocks(new URL(request.url()));
    const failed = (request: Request, message: Message) =>
      this.add(BRINGS_CONTENT.test(request.resourceType()) ? 'unseen' : 'failed-request', message);
    page.on('pageerror', ({ name, message }) => {
      this.add('script-error', asMessage(this.worded(name && message ? `${name}: ${message}` : name || message)));
    });
    page.on('response', (response) => {
      const request = response.request();
      if (response.status() < 400 || !isPart(request)) return;
      failed(request, say('note.answered', { ...this.named(request), status: response.status() }));
    });
    page.on('requestfailed', (request) => {
      const reason = request.failure()?.errorText.replace('net::', '') ?? '';
      if (CANCELLED.test(reason) || !isPart(request)) return;
      failed(request, say('note.failed', { ...this.named(request), reason }));
    });
  }

  /** Sorted, so that two sides with many incidents keep the same ones. */
  notes(): Omit<Remark, 'side'>[] {
    for (const request of this.gate.stoppedWrites) this.add('blocked', say('note.blocked', this.named(request)));
    return Object.entries(this.seen).flatMap(([kind, messages]) =>
      [...messages]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .slice(0, MOST_OF_A_KIND)
        .map(([, message]) => ({ kind: kind as Note['kind'], message })),
    );
  }

  private add(kind: keyof Incidents['seen'], message: Message) {
    this.seen[kind].set(english(message), message);
  }

  private named(request: Request) {
    return { method: request.method(), path: this.worded(request.url()) };
  }

  /** Masked first: a secret that was cut short could no longer be recognised. */
  private worded(message: string) {
    const text = portable(this.secrets.mask(message).slice(0, 10 * LONGEST_MESSAGE));
    return text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE)}…` : text;
  }
}
