// Every route. Bookmarks and scripts rely on them, so none may be renamed; docs/reference/local-page.md lists them.
import manifest from '../../../package.json' with { type: 'json' };
import { LANGS } from '../../model/lang.ts';
import { renderHtml } from '../../report/html.ts';
import { acceptedPage } from '../pages/accepted.ts';
import { runPage } from '../pages/run.ts';
import { ownAcceptedFile } from '../project.ts';
import { acceptFindings, entriesIn, revokeEntry, revokeFindings } from '../runs/accepting.ts';
import { imageOf, reportOf } from '../runs/results.ts';
import { ID } from '../store/shelf.ts';
import { checkForm, saveList, showForm, startAgain, startRun } from './form-routes.ts';
import { content, json, notFound, page, type Reply, refuse, seeOther, type Visit } from './reply.ts';

type Handler = (visit: Visit, id: string, name: string) => Reply | Promise<Reply>;

/** With the report's own policy, which is in its head. */
const REPORT_POLICY = "frame-ancestors 'none'";

function storedReport({ store, queue }: Visit, id: string) {
  queue.recover(id);
  return reportOf(store, id);
}

function reportIn(visit: Visit, id: string) {
  const report = storedReport(visit, id);
  return report && { ...report, run: { ...report.run, lang: visit.lang } };
}

const backTo = ({ fields }: Visit, id: string) =>
  seeOther(`/runs/${id}/${fields.get('back') === 'report' ? 'report.html' : ''}`);

function showAccepted(visit: Visit, notice?: string): Reply {
  const file = visit.project.accepted;
  const destination = { file, isInProject: file !== ownAcceptedFile(visit.store.folder) };
  return page(acceptedPage(visit, entriesIn(file), destination, notice), notice ? 422 : 200);
}

function showRun(visit: Visit, id: string, notice?: string): Reply {
  const { store, queue } = visit;
  const record = store.runs.get(id);
  if (!record) return store.runs.has(id) ? refuse(visit, 404, visit.words.damaged) : notFound(visit);
  const state = queue.stateOf(id, record);
  const run = { id, record, state, pages: queue.pagesOf(id), report: reportIn(visit, id), data: store.folder, notice };
  return page(runPage(visit, run), notice ? 422 : 200);
}

export const ROUTES: Record<string, Handler> = {
  'GET /': showForm,
  'GET /about.json': () => json({ name: manifest.name, version: manifest.version }),
  'POST /check': checkForm,
  'POST /language': (visit) => {
    const { store, fields, project } = visit;
    const lang = LANGS.find((each) => each === fields.get('lang'));
    if (lang) store.preferences = { ...store.preferences, lang, insteadOf: project.lang };
    const back = fields.get('back') ?? '';
    return seeOther(/^\/(?![/\\])[!-~]*$/.test(back) ? back : '/');
  },

  'POST /runs': startRun,
  'GET /runs/ID': (_, id) => seeOther(`/runs/${id}/`),
  'GET /runs/ID/': (visit, id) => showRun(visit, id),
  'GET /runs/ID/report.html': (visit, id) => {
    const report = reportIn(visit, id);
    if (!report) return notFound(visit);
    const body = renderHtml(report, (path) => imageOf(visit.store, id, path), { isServed: true });
    return page(body, 200, REPORT_POLICY);
  },
  'GET /runs/ID/report.json': (visit, id) => {
    const report = storedReport(visit, id);
    return report ? json(report) : notFound(visit);
  },
  'GET /runs/ID/images/NAME': (visit, id, name) => {
    const image = imageOf(visit.store, id, `images/${name}`);
    return image ? content('image/png', image) : notFound(visit);
  },
  'POST /runs/ID/again': startAgain('runs'),
  'POST /runs/ID/cancel': async ({ queue }, id) => {
    await queue.cancel(id);
    return seeOther(`/runs/${id}/`);
  },
  'POST /runs/ID/accept': (visit, id) => {
    const { store, fields, words } = visit;
    const record = store.runs.get(id);
    if (!record) return notFound(visit);
    const isDone = acceptFindings(store, id, record, fields.getAll('finding'), fields.get('reason') ?? '');
    return isDone ? backTo(visit, id) : showRun(visit, id, words.chooseFindings);
  },
  'POST /runs/ID/revoke': (visit, id) => {
    const { store, fields, words } = visit;
    const record = store.runs.get(id);
    if (!record) return notFound(visit);
    const ids = fields.getAll('finding');
    if (!revokeFindings(store, id, record, ids)) return showRun(visit, id, words.notAccepted);
    const holds = reportOf(store, id)?.findings.some((each) => ids.includes(each.id) && each.acceptedOn);
    return holds ? showRun(visit, id, words.acceptedElsewhere) : backTo(visit, id);
  },
  'POST /runs/ID/delete': async ({ store, queue }, id) => {
    await queue.cancel(id);
    store.runs.remove(id);
    return seeOther('/');
  },

  'GET /accepted': (visit) => showAccepted(visit),
  'POST /accepted/revoke': (visit) => {
    const isDone = revokeEntry(visit.store, visit.project.accepted, visit.fields.get('entry') ?? '');
    return isDone ? seeOther('/accepted') : showAccepted(visit, visit.words.notAccepted);
  },

  'POST /lists': saveList,
  'POST /lists/ID/run': startAgain('lists'),
  'POST /lists/ID/delete': ({ store }, id) => {
    store.lists.remove(id);
    return seeOther('/');
  },
};

const PATTERNS = Object.entries(ROUTES).map(([route, handler]) => {
  const source = route.replaceAll('.', '\\.').replace('ID', `(${ID.source})`).replace('NAME', '([^/]+)');
  return { pattern: new RegExp(`^${source}$`), handler };
});

export function answer(visit: Visit, method: string, path: string): Reply | Promise<Reply> {
  for (const { pattern, handler } of PATTERNS) {
    const [matched, id = '', name = ''] = pattern.exec(`${method} ${path}`) ?? [];
    if (matched) return handler(visit, id, name);
  }
  return notFound(visit);
}
