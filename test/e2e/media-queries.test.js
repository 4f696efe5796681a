import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compareTwins, html } from '../support/twins.js';

const QUERIES = [
  'hover: hover',
  'hover: none',
  'any-hover: hover',
  'pointer: fine',
  'pointer: coarse',
  'any-pointer: fine',
  'any-pointer: coarse',
];
const MOUSE = ['hover: hover', 'any-hover: hover', 'pointer: fine', 'any-pointer: fine'];
const FINGER = ['hover: none', 'pointer: coarse', 'any-pointer: coarse'];

/** Taller than any window. A line shows for each query that holds, and an inner scroller has the page read twice. */
const page = ({ side }) =>
  html(
    `<meta name="viewport" content="width=device-width"><!-- ${side} -->${QUERIES.map((query, i) => `<p id="q${i}">${query}</p>`).join('')}
    <div style="height: 1400px"></div><div style="height: 40px; overflow: auto"><div style="height: 90px; background: ${side === 'test' ? 'red' : 'teal'}"></div></div>`,
    `p { display: none } ${QUERIES.map((query, i) => `@media (${query}) { #q${i} { display: block } }`).join('')}`,
  );

describe("a viewport's media queries", () => {
  const run = compareTwins(
    { first: page, second: page },
    {
      args: [
        '--viewports',
        'desktop,tablet,mobile',
        '--concurrency',
        '1',
        '--keep-recordings',
        '--max-diff-ratio',
        '1',
      ],
    },
  );

  test.each([
    ['desktop', MOUSE],
    ['tablet', FINGER],
    ['mobile', FINGER],
  ])('answer alike on %s before and after a tall picture, and in a reused tab', (viewport, expected) => {
    const answers = run.report.pages.flatMap((each, i) => {
      if (each.viewport !== viewport) return [];
      const { loads } = JSON.parse(readFileSync(join(run.out, `recordings/${i + 1}.json`)));
      const recordings = loads.flatMap(({ test }) => Object.values(test.answers)).filter((answer) => answer?.snapshot);
      return recordings.map(({ snapshot }) => snapshot.nodes.flatMap(({ text }) => text ?? []));
    });
    expect(answers.length).toBeGreaterThanOrEqual(4);
    expect(answers).toEqual(answers.map(() => expected));
  });
});
