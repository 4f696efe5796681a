// The first page: the form, the runs so far, the saved lists and the bookmarklet.
import { parseUrlList } from '../../config/pages/url-list.ts';
import { render } from '../../messages/render.ts';
import { html } from '../../report/html/markup.ts';
import { wordsIn } from '../../report/words.ts';
import type { Project } from '../project.ts';
import type { Prepared } from '../runs/prepare.ts';
import type { Queue } from '../runs/queue.ts';
import type { Entry } from '../store/shelf.ts';
import type { ListRecord, RunRecord, Store } from '../store/store.ts';
import { type Draft, form } from './form.ts';
import { type Frame, framed, notice } from './frame.ts';
import { badge, deleteButton, factsOf, optionsOf, postButton, shortPath, stateBadge, titleOf } from './parts.ts';

interface Home {
  draft: Draft;
  check?: Prepared;
  project: Project;
  store: Store;
  queue: Queue;
}

/** It only opens the form: nothing that runs in another site's page may start a run. */
const bookmarklet = (origin: string) =>
  `javascript:void(window.open('${origin}/?url='+encodeURIComponent(location.href),'_blank','noopener'))`;

const unreadableRow = (frame: Frame, shelf: string, id: string) =>
  html`<li>${shelf === 'runs' && badge('none', frame.words.unreadable)}<div class="what"><code>${id}</code><p class="hint">${frame.words.damaged}</p></div>${deleteButton(frame, `/${shelf}/${id}`, id)}</li>`;

function runRow(frame: Frame, queue: Queue, { id, record }: Entry<RunRecord>) {
  if (!record) return unreadableRow(frame, 'runs', id);
  const { words } = frame;
  const title = titleOf(record);
  const action = queue.isActive(id)
    ? postButton(`/runs/${id}/cancel`, words.cancel)
    : postButton(`/runs/${id}/again`, words.again, { spoken: words.againNamed(title) });
  return html`<li>${stateBadge(frame, queue.stateOf(id, record), record.verdict)}
    <div class="what"><a href="/runs/${id}/">${title}</a><p class="hint">${factsOf(frame, id, record)}</p></div>${action}</li>`;
}

function listRow(frame: Frame, { id, record }: Entry<ListRecord>) {
  if (!record) return unreadableRow(frame, 'lists', id);
  const { words, lang } = frame;
  const { name, order } = record;
  const facts = [wordsIn(lang).pages(parseUrlList(order.urls).rows.length), ...optionsOf(frame, order)].join(' · ');
  return html`<li><div class="what"><a href="/?from=${id}">${name}</a><p class="hint">${facts}</p></div>
    ${deleteButton(frame, `/lists/${id}`, name)}${postButton(`/lists/${id}/run`, words.run, { spoken: words.runNamed(name) })}</li>`;
}

export function homePage(frame: Frame, { draft, check, project, store, queue }: Home): string {
  const { words } = frame;
  const [runs, lists] = [store.runs.all(), store.lists.all()];
  const isBusy = runs.some(({ id }) => queue.isActive(id));
  return framed(
    frame,
    words.title,
    html`<h1>${words.title}</h1><p class="lead">${words.lead}</p>${notice(!check && project.problem && render(project.problem, frame.lang))}
    <div class="columns">
      <div>
        ${form(frame, draft, project, check)}
        <section id="history" aria-labelledby="history-title" data-live${isBusy && html` data-follow="/"`}>
          <h2 id="history-title">${words.history}</h2>
          ${runs.length ? html`<ul class="card rows runs">${runs.map((run) => runRow(frame, queue, run))}</ul>` : html`<p class="empty">${words.noRuns}</p>`}
          <p class="hint">${words.kept(store.limits.runs, store.limits.bytes)}</p>
        </section>
      </div>
      <div class="side">
        <section aria-labelledby="lists"><h2 id="lists">${words.lists}</h2>
          ${lists.length ? html`<ul class="card rows">${lists.map((list) => listRow(frame, list))}</ul>` : html`<p class="hint">${words.noLists}</p>`}
        </section>
        <section aria-labelledby="bookmarklet"><h2 id="bookmarklet">${words.bookmarklet}</h2>
          <a class="button bookmarklet" href="${bookmarklet(frame.origin)}">${words.bookmarkletName}</a>
          <p class="hint">${words.bookmarkletHint}</p>
        </section>
        <section aria-labelledby="files"><h2 id="files">${words.files}</h2>
          <dl>
            <dt>${words.config}</dt><dd>${project.config ? html`<code>${shortPath(project.config)}</code>` : words.noConfig}</dd>
            <dt>${words.acceptedFile}</dt><dd><code>${shortPath(project.accepted)}</code><br><a href="/accepted">${words.allAccepted}</a></dd>
            <dt>${words.dataFolder}</dt><dd><code>${shortPath(store.folder)}</code></dd>
          </dl>
        </section>
      </div>
    </div>`,
  );
}
