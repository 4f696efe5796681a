// The routes that show, check, save and run what the form holds.

import { both } from '../../model/sides.ts';
import { clip, oneLine } from '../../report/plain-text.ts';
import { type Order, orderSchema } from '../order.ts';
import { type Draft, feedback } from '../pages/form.ts';
import { homePage } from '../pages/home.ts';
import { prepare } from '../runs/prepare.ts';
import { orderForPage } from '../runs/suggest.ts';
import { content, notFound, page, type Reply, seeOther, type Visit } from './reply.ts';

const LONGEST_NAME = 80;

const nameIn = ({ fields }: Visit) => clip(oneLine(fields.get('name') ?? '').trim(), LONGEST_NAME);

/** `from` is the run or list that filled the form in, and knows the passwords that it hides. */
function draftIn(visit: Visit): Draft {
  const { fields } = visit;
  const order = {
    urls: (fields.get('urls') ?? '').replace(/\r\n?/g, '\n'),
    test: fields.get('test')?.trim() ?? '',
    only: orderSchema.shape.only.catch(undefined).parse(fields.get('only')),
    viewports: [...new Set(fields.getAll('viewports'))],
  };
  return { order, from: fields.get('from') ?? undefined, name: nameIn(visit) };
}

function prepared({ store, invocation, project }: Visit, { order: shown, from = '' }: Draft) {
  const order = store.lists.withSecrets(from, store.runs.withSecrets(from, shown));
  return { order, ...prepare(order, invocation, { accepted: project.accepted }) };
}

function home(visit: Visit, draft: Draft, status = 200): Reply {
  const { store, queue, project } = visit;
  const check = draft.order.urls || status !== 200 ? prepared(visit, draft) : undefined;
  return page(homePage(visit, { draft, check, project, store, queue }), status);
}

export function showForm(visit: Visit): Reply {
  const { fields, store, project } = visit;
  const blank: Order = { urls: '', test: '', only: project.only, viewports: project.viewports };
  const url = fields.get('url');
  if (url) return home(visit, { ...orderForPage(url, store.runs.all(), blank, project.home), isReady: true });
  const from = fields.get('from') ?? '';
  const earlier = store.runs.get(from) ?? store.lists.get(from);
  return home(visit, earlier ? { order: earlier.order, name: earlier.name, from } : { order: blank });
}

export function checkForm(visit: Visit): Reply {
  return content('text/html; charset=utf-8', feedback(visit, prepared(visit, draftIn(visit))).source);
}

function start(visit: Visit, draft: Draft): Reply {
  const { store, queue, project } = visit;
  const { order, plan, withheld } = prepared(visit, draft);
  const first = plan?.targets[0];
  if (!first) return home(visit, draft, 422);
  if (queue.isFull) return home(visit, { ...draft, notice: visit.words.queueFull(store.limits.waiting) }, 429);
  const id = store.runs.add({
    version: 1,
    order,
    name: draft.name || undefined,
    first: both((side) => plan.redact(first[side])),
    total: plan.targets.length,
    accepted: project.accepted,
    alsoAccepted: plan.settings['also-accepted'],
    withheld,
  });
  queue.add(id, order, project.accepted);
  return seeOther(`/runs/${id}/`);
}

export const startRun = (visit: Visit) => start(visit, draftIn(visit));

export const startAgain = (shelf: 'runs' | 'lists') => (visit: Visit, id: string) => {
  const record = visit.store[shelf].get(id);
  return record ? start(visit, { order: record.order, name: record.name, from: id }) : notFound(visit);
};

/** It takes the place of a list of the same name, unless `replace` is given and names another or none. */
export function saveList(visit: Visit): Reply {
  const { store, words } = visit;
  const draft = draftIn(visit);
  const { order, plan } = prepared(visit, draft);
  if (!plan) return home(visit, draft, 422);
  if (!draft.name) return home(visit, { ...draft, notice: words.nameNeeded }, 422);
  const lists = store.lists.all();
  const replaced = lists.filter(({ record }) => record?.name === draft.name);
  if (replaced.length && (visit.fields.get('replace') ?? draft.name) !== draft.name) {
    return home(visit, { ...draft, isNameTaken: true }, 409);
  }
  if (lists.length - replaced.length >= store.limits.lists) {
    return home(visit, { ...draft, notice: words.tooManyLists(store.limits.lists) }, 422);
  }
  const id = store.lists.add({ version: 1, name: draft.name, order });
  for (const each of replaced) store.lists.remove(each.id);
  return seeOther(`/?from=${id}`);
}
