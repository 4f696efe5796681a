// The journeys: a card for each that did not pass, and a line for the others.
import type { JourneyResult } from '../../model/journey.ts';
import { worstFirst } from '../parts/counts.ts';
import { failureFacts, journeyGist, journeyLabel, traceCommand } from '../parts/journeys.ts';
import { clip } from '../plain-text.ts';
import { WIDTH } from './limits.ts';
import { html, withCode } from './markup.ts';
import { copyable, factRows, folded, liveLink, outcomeBadge, outcomeTraits } from './parts.ts';
import type { Section, View } from './view.ts';

export function failedJourneysSection(view: View): Section {
  const { words, report } = view;
  const journeys = worstFirst(report.journeys ?? []).filter(({ status }) => status !== 'passed');
  const body = journeys.map((journey) => card(view, journey));
  return { id: 'journeys', title: words.journey.troubled, tab: words.journey.heading, count: body.length, body };
}

export function passedJourneysSection(view: View): Section {
  const { words, report } = view;
  const items = (report.journeys ?? [])
    .filter(({ status }) => status === 'passed')
    .map(
      (journey) => html`<details class="card page item" ${outcomeTraits('passed')}>
        <summary><h3>${name(view, journey)}</h3> ${outcomeBadge(view, 'passed')} <span class="quiet">${journeyGist(journey, words)}</span></summary>
        <div class="detail">${stepList(view, journey)}</div>
      </details>`,
    );
  return {
    id: 'passed-journeys',
    title: words.journey.passed,
    tab: words.journey.passedTab,
    count: items.length,
    body: items,
  };
}

const name = ({ words }: View, journey: JourneyResult) =>
  clip(journeyLabel(journey, words, words.viewportName), WIDTH.text);

function card(view: View, journey: JourneyResult) {
  const { words, images } = view;
  const { status, failure, steps } = journey;
  const { screenshot, trace } = failure?.files ?? {};
  const gist = clip(journeyGist(journey, words), WIDTH.text);
  const account =
    failure &&
    html`<div class="columns">
      <div>
        <dl class="sides">
          ${factRows(failureFacts(journey, words))}
          <dt>${words.journey.url}</dt><dd>${liveLink(failure.url)}</dd>
        </dl>
        ${stepList(view, journey)}
      </div>
      ${!!screenshot && html`<div class="crops"><figure><figcaption>${words.journey.screenshot}</figcaption>${images.show(screenshot, words.journey.screenshotAlt)}</figure></div>`}
    </div>`;
  return html`<article class="card finding item" ${outcomeTraits(status)}>
    <div class="title">${outcomeBadge(view, status)}<h3>${name(view, journey)}</h3></div>
    <p class="cause">${failure ? gist : withCode(gist)}</p>
    ${account ?? folded(words.journey.stepCount(steps.length), stepList(view, journey))}
    ${!!trace && html`<p><span class="command">${words.journey.trace}: ${copyable(view, traceCommand(trace))} ${words.journey.inFolder}</span></p>`}
  </article>`;
}

/** Only a failure tells how far the journey came. */
function stepList({ words }: View, { steps, failure }: JourneyResult) {
  const items = steps.map((step, index) => {
    const text = clip(step, WIDTH.text);
    if (!failure) return html`<li>${text}</li>`;
    const progress = index + 1 < failure.step ? 'done' : index + 1 === failure.step ? 'failed' : 'unreached';
    return html`<li data-step="${progress}"><div>${text} <small>${words.journey.progress[progress]}</small></div></li>`;
  });
  return html`<ol class="steps">${items}</ol>`;
}
