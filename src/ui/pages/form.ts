// The form that starts a run.
import { NAMED_VIEWPORTS } from '../../config/values/viewport.ts';
import { render } from '../../messages/render.ts';
import { html, Markup, withCode } from '../../report/html/markup.ts';
import { readableUrl } from '../../report/tally.ts';
import type { Order } from '../order.ts';
import type { Project } from '../project.ts';
import type { Prepared, Problem } from '../runs/prepare.ts';
import { type Frame, notice } from './frame.ts';

export interface Draft {
  order: Order;
  /** The id of the run or list that it was filled in from. */
  from?: string;
  name?: string;
  notice?: string;
  /** Saving would replace a list. */
  isNameTaken?: boolean;
  /** Only Enter is left to press. */
  isReady?: boolean;
}

const MOST_PROBLEMS_SHOWN = 10;
const CHECKS = ['all', 'content', 'numbers', 'visual'] as const;
const EXAMPLE = 'https://example.com/\nhttps://example.com/pricing';

/** `html` makes one line of a value. */
const withLineBreaks = (text: string) =>
  new Markup(
    text
      .split('\n')
      .map((line) =>
        line
          .split('\t')
          .map((cell) => html`${cell}`.source)
          .join('\t'),
      )
      .join('\n'),
  );

function problemItem({ words, lang }: Frame, problem: Problem) {
  const { field, line } = problem;
  const place = line
    ? html`<button type="button" class="place" data-line="${line}">${words.line(line)}</button>`
    : field !== 'urls' && html`<b class="place">${words[field]}</b>`;
  const message = 'code' in problem ? words.problem[problem.code] : render(problem.message, lang);
  return html`<li data-field="${field}">${place} <span>${withCode(message)}</span></li>`;
}

/** The mistakes, or what would be compared. */
export function feedback(frame: Frame, { plan, problems, withheld }: Prepared): Markup {
  const { words } = frame;
  const first = plan?.targets[0];
  if (!first) {
    const more = problems.length - MOST_PROBLEMS_SHOWN;
    return html`<ul class="notice problems" data-status="error">
      ${problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => problemItem(frame, problem))}
      ${more > 0 && html`<li>${words.moreProblems(more)}</li>`}
    </ul>`;
  }
  const shown = (url: string) => readableUrl(plan.redact(url));
  return html`<p class="preview"><b>${words.ready(plan.targets.length)}</b>
    <span>${shown(first.production)} → ${shown(first.test)}</span></p>
    ${notice(withheld && words.withheld, 'busy')}`;
}

const choice = (type: string, name: string, value: string, label: string, isChosen: boolean) =>
  html`<label class="choice"><input type="${type}" name="${name}" value="${value}"${isChosen && html` checked`}>${label}</label>`;

export function form(frame: Frame, draft: Draft, project: Project, check?: Prepared): Markup {
  const { words } = frame;
  const { order, isReady } = draft;
  const viewports = new Set([...NAMED_VIEWPORTS.map(({ name }) => name), ...project.viewports, ...order.viewports]);
  const labelOf = (name: string) => (Object.hasOwn(words.viewport, name) && words.viewport[name]) || name;
  const focus = html` autofocus`;
  return html`<form class="card order" id="order" method="post" action="/runs" aria-label="${words.title}"${!check && html` data-untouched`}>
    <input type="hidden" name="from" value="${draft.from}">
    <div class="field">
      <label for="urls">${words.urls}</label>
      <div class="editor"><div id="gutter" aria-hidden="true"></div>
      <textarea id="urls" name="urls" rows="6" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" placeholder="${withLineBreaks(EXAMPLE)}" aria-describedby="urls-hint feedback"${!order.urls && focus}>
${withLineBreaks(order.urls)}</textarea></div>
      <p class="hint" id="urls-hint">${words.urlsHint}</p>
    </div>
    <div class="field">
      <label for="test">${words.test}</label>
      <input class="address" id="test" name="test" value="${order.test}" placeholder="${project.test}" inputmode="url" spellcheck="false" autocapitalize="off" autocomplete="off" aria-describedby="test-hint">
      <p class="hint" id="test-hint">${words.testHint}</p>
    </div>
    <fieldset><legend>${words.checks}</legend>
      ${CHECKS.map((each) => choice('radio', 'only', each, words.check[each], each === (order.only ?? 'all')))}
    </fieldset>
    <fieldset><legend>${words.viewports}</legend>
      ${[...viewports].map((name) => choice('checkbox', 'viewports', name, labelOf(name), order.viewports.includes(name)))}
    </fieldset>
    <div id="feedback" role="status" data-blank="${words.previewHint}">${check && feedback(frame, check)}${notice(draft.notice)}</div>
    <div class="submit">
      <button class="button primary" id="compare"${isReady && focus}>${words.compare}${isReady && html` <kbd aria-hidden="true">Enter</kbd>`}</button>
      <div class="save">
        <input id="name" name="name" value="${draft.name}" maxlength="80" autocomplete="off" placeholder="${words.listName}" aria-label="${words.listName}"${draft.isNameTaken && focus}>
        <button class="button" id="save" formaction="/lists" name="replace" value="">${words.saveList}</button>
      </div>
    </div>
    ${
      draft.isNameTaken &&
      html`<div class="notice question" data-status="busy" role="alert"><p>${words.nameTaken(draft.name ?? '')}</p>
        <button class="button" formaction="/lists" name="replace" value="${draft.name}">${words.replace}</button></div>`
    }
  </form>`;
}
