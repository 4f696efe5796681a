import { expect, test } from 'vitest';
import { planOf, refusalOf } from '../../support/plan.js';

const SITES = 'production: https://example.com\ntest: http://localhost:3000';
const inputOf = (checks, sites = SITES, rest = {}) => ({
  files: { 'pageparity.yml': `${sites}\nclarity:\n${checks.map((check) => `  - { ${check} }\n`).join('')}` },
  ...rest,
});
const checkOf = (more, ...rest) => planOf(inputOf([`page: /a, goal: Go on, ${more}`], ...rest)).clarity[0];

test.each([
  ['/b', { url: 'https://example.com/b' }],
  ['"https://other.example/b"', { url: 'https://other.example/b' }],
  ['None', 'none'],
  ['{ selector: .crumb a }', { selector: '.crumb a' }],
  ['{ role: button, name: 閉じる }', { role: 'button', name: '閉じる' }],
])('the answer can be written as %s', (written, answer) => {
  expect(checkOf(`answer: ${written}`).answer).toEqual(answer);
});

test.each([
  ['', { fail: 0.5, warn: 0.8 }],
  ['fail-under: 0.3, warn-under: 60%', { fail: 0.3, warn: 0.6 }],
  ['fail-under: 0.9', { fail: 0.9, warn: 0.9 }],
  ['warn-under: 0.4', { fail: 0.4, warn: 0.4 }],
])('the thresholds of { %s } are %j', (written, thresholds) => {
  expect(checkOf(`answer: none, ${written}`).thresholds).toEqual(thresholds);
});

test('a check sets its own samples and viewport, and a flag wins over it', () => {
  const own = 'answer: none, samples: 3, viewport: mobile';
  expect(checkOf(own)).toMatchObject({ samples: 3, target: { viewport: { name: 'mobile' } } });
  expect(checkOf(own, SITES, { flags: { samples: '5' } }).samples).toBe(5);
});

test('with only a test site there is one side, and the check is the same one', () => {
  const steps = 'answer: /b, steps: [{ open: /c }]';
  const alone = checkOf(steps, 'test: http://localhost:4000');
  expect(alone).toMatchObject({ id: checkOf(steps).id, sides: ['test'], target: { test: 'http://localhost:4000/a' } });
});

test.each([
  ['{ click: .x }', [], ['click']],
  ['{ open: /b }, { scroll: .x }', ['http://localhost:3000/b', 'scroll'], []],
  ['{ open: /b }, { open: /a }, { click: .x }', ['http://localhost:3000/b'], ['click']],
  ['{ click: .x }, { open: /a }', ['http://localhost:3000/a', 'click'], []],
])('of the steps %s, %j come before the page and %j on it', (steps, before, onPage) => {
  const { approach, target } = checkOf(`answer: none, steps: [${steps}]`);
  const names = (list) => list.map(({ action, url }) => url ?? action);
  expect([names(approach.test), names(target.steps)]).toEqual([before, onPage]);
});

test.each([
  ['page: /a, goal: " ", answer: none', 'is empty'],
  ['page: /a, goal: Go', 'answer is missing'],
  ['page: /a, goal: Go, answer: .crumb', 'neither a URL nor `none`'],
  ['page: /a, goal: Go, answer: { role: link }', 'must be a URL or path'],
  ['page: /a, goal: Go, answer: none, fail-under: 0.9, warn-under: 0.6', 'is above `warn-under`'],
  ['page: /a, goal: Go, answer: none, steps: [{ open: "https://other.example/" }]', 'leaves the site'],
  ['page: /z, goal: "First  one", answer: /b', 'same page, set-up and goal as the one at pageparity.yml:4'],
])('{ %s } is refused at its line', (check, words) => {
  const message = refusalOf(inputOf(['page: /z, goal: First one, answer: none', check]));
  expect(message).toMatch(/^pageparity\.yml:5: /);
  expect(message).toContain(words);
});
