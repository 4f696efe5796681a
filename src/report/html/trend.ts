// A check's confidence from run to run, as a picture that needs no script.
import type { ClarityResult, TrendPoint } from '../../model/clarity.ts';
import { confidenceText } from '../parts/clarity.ts';
import { clip } from '../plain-text.ts';
import { utcMinute } from '../words.ts';
import { WIDTH } from './limits.ts';
import { html } from './markup.ts';
import type { View } from './view.ts';

const MAX_POINTS = 50;
/** The plot within a picture of 300 by 112. */
const PLOT = { left: 30, right: 298, top: 7, bottom: 93, inset: 8 };
/** Labels of the axis that are nearer than this would overlap. */
const LINE = 10;

const rounded = (value: number) => Number(value.toFixed(1));
const yOf = (confidence: number) =>
  rounded(PLOT.bottom - Math.min(1, Math.max(0, confidence)) * (PLOT.bottom - PLOT.top));

function xOf(index: number, count: number): number {
  const share = count > 1 ? index / (count - 1) : 0.5;
  return rounded(PLOT.left + PLOT.inset + share * (PLOT.right - PLOT.left - 2 * PLOT.inset));
}

function axis({ fail, warn }: ClarityResult['thresholds']) {
  const values = [warn, fail, 1, 0];
  const labels = values
    .filter((value, index) => values.slice(0, index).every((other) => Math.abs(yOf(other) - yOf(value)) >= LINE))
    .map(
      (value) => html`<text x="${PLOT.left - 5}" y="${rounded(yOf(value) + 3.5)}" text-anchor="end">${value}</text>`,
    );
  const line = (name: string, value: number) =>
    html`<path class="${name}" d="M${PLOT.left} ${yOf(value)}H${PLOT.right}"/>`;
  return [line('edge', 0), line('edge', 1), line('warn', warn), line('fail', fail), labels];
}

export function trendFigure({ words }: View, { trend = [], thresholds }: ClarityResult) {
  const points = trend.slice(-MAX_POINTS);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return undefined;
  const said = words.clarity.trend;
  const x = (index: number) => xOf(index, points.length);
  const modelOf = ({ model }: TrendPoint) => clip(model, WIDTH.label);
  const changes = points.flatMap(({ model }, index) => (index > 0 && model !== points[index - 1]?.model ? index : []));
  const told = points.map((point, index) => {
    const remarks = [!point.right && said.wrong, changes.includes(index) && `${said.newModel}: ${modelOf(point)}`];
    return words.remarked(
      confidenceText(point.confidence, thresholds),
      remarks.flatMap((remark) => remark || []),
    );
  });
  const marks = points.map((point, index) => {
    const title = html`<title>${utcMinute(point.at)} · ${modelOf(point)} · ${told[index]}</title>`;
    const y = yOf(point.confidence);
    return point.right
      ? html`<circle cx="${x(index)}" cy="${y}" r="2.5">${title}</circle>`
      : html`<path class="wrong" d="M${x(index)} ${y}m-4-4l8 8m0-8l-8 8">${title}</path>`;
  });
  const day = ({ at }: TrendPoint, anchor: string, place: number) =>
    html`<text x="${place}" y="108" text-anchor="${anchor}">${at.slice(0, 10)}</text>`;
  const alternative = `${said.alt(points.length, words.listed(told))} ${said.thresholds(thresholds.warn, thresholds.fail)}`;
  const legend = [
    said.runs(points.length),
    points.some(({ right }) => !right) && `× ${said.wrong}`,
    changes.length > 0
      ? `│ ${said.newModel}: ${[0, ...changes]
          .slice(-3)
          .map((index) => modelOf(points[index] ?? last))
          .join(' → ')}`
      : modelOf(last),
  ];
  return html`<figure class="trend">
    <svg viewBox="0 0 300 112" role="img" aria-label="${alternative}">
      ${axis(thresholds)}
      ${changes.map((index) => html`<path class="model" d="M${rounded((x(index - 1) + x(index)) / 2)} ${PLOT.top}V${PLOT.bottom}"/>`)}
      <polyline points="${points.map(({ confidence }, index) => `${x(index)},${yOf(confidence)}`).join(' ')}"/>
      ${marks}
      ${points.length > 1 ? [day(first, 'start', PLOT.left), day(last, 'end', PLOT.right)] : day(last, 'middle', x(0))}
    </svg>
    <figcaption>${legend.map((part) => part && html`<span>${part}</span> `)}</figcaption>
  </figure>`;
}
