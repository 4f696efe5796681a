// The calls, snapshots and console messages of a trace.
import type { Secrets } from '../../config/access/secrets.ts';
import { holdsSecret, MASK } from '../../config/access/url-secrets.ts';

export interface TraceEvent {
  type: string;
  callId?: string;
  parentId?: string;
  method?: string;
  params?: Record<string, unknown>;
  snapshot?: { callId: string; phase: string; html: unknown };
  [other: string]: unknown;
}

/** What a user would call an action. The other calls only look at the page, and return what it has stored. */
const ACTION = /^(?:tracingGroup|goto|reload|goBack|click|hover|focus|fill|selectOption|press|keyboardPress)$/;
const PLAIN_PARAMETER = /^(?:selector|url|key)$/;
const KEPT = /^(?:context-options|before|input|after|frame-snapshot|console|event)$/;
const VALUE = '__playwright_value_';

/** An element is `[name, attributes, ...children]`. Passwords and the tokens of forms are in attributes. */
function blankFields(node: unknown, secrets: Secrets) {
  if (!Array.isArray(node) || typeof node[0] !== 'string') return;
  const [tag, attributes = {}, ...children] = node as [string, Record<string, string>?, ...unknown[]];
  const isUnseen = tag === 'INPUT' && /^(?:password|hidden)$/i.test(attributes.type ?? '');
  for (const [key, value] of Object.entries(attributes)) {
    const isValue = key === 'value' || key === VALUE || key === 'content';
    const isSecret = (isValue && isUnseen) || holdsSecret(isValue ? (attributes.name ?? '') : key, value);
    if (!value || !isSecret) continue;
    secrets.addIfSecret('', value);
    attributes[key] = MASK;
  }
  for (const child of children) blankFields(child, secrets);
}

function plain(event: TraceEvent): TraceEvent {
  if (event.type === 'console') return { ...event, args: undefined };
  if (event.type === 'after') return { ...event, result: undefined, error: undefined };
  if (event.type !== 'before') return event;
  const params = Object.entries(event.params ?? {}).map(([key, value]) => [
    key,
    PLAIN_PARAMETER.test(key) ? value : MASK,
  ]);
  return {
    ...event,
    params: Object.fromEntries(params.filter(([key, value]) => value !== MASK || key === 'value')),
    stack: undefined,
  };
}

export function cleanEvents(events: TraceEvent[], secrets: Secrets, failure: string): TraceEvent[] {
  const calls = events.filter(({ type }) => type === 'before');
  const shown = new Set(
    calls.filter(({ method = '', params }) => ACTION.test(method) && !params?.trial).map(({ callId }) => callId),
  );
  const stepOf = new Map(calls.map(({ callId, parentId }) => [callId, parentId]));
  const lastStep = calls.findLast(({ method }) => method === 'tracingGroup')?.callId;

  // Every snapshot stays, as each refers to those before it. A step shows the page as it was last looked at.
  const looks = events.flatMap(({ snapshot }) => snapshot ?? []);
  const lastLooks = new Map<string | undefined, string>();
  for (const { callId, html } of looks) {
    blankFields(html, secrets);
    if (!shown.has(callId)) lastLooks.set(stepOf.get(callId), callId);
  }
  for (const look of looks) {
    const step = stepOf.get(look.callId);
    if (step && lastLooks.get(step) === look.callId) look.callId = step;
  }
  return events
    .filter(({ type, callId }) => KEPT.test(type) && (!callId || shown.has(callId)))
    .map(plain)
    .map((event) =>
      event.type === 'after' && event.callId === lastStep ? { ...event, error: { name: '', message: failure } } : event,
    );
}
