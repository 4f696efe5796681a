// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the config refers to the environment so
import { expect, test } from 'vitest';
import { planOf, refusalOf } from '../../support/plan.js';

const SITE = 'test: http://localhost:3000';
const config = (steps, { top = SITE, keys = '' } = {}) => ({
  files: {
    'pageparity.yml': `${top}\njourneys:\n  - name: J\n${keys}    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`,
  },
});
const stepOf = (step) => planOf(config(['open: /', step])).journeys[0].steps[1];

test('paths need no production site', () => {
  const { journeys, targets } = planOf(config(['open: /a', 'checkpoint: here']));
  expect(journeys[0]).toMatchObject({ sides: ['test'], wait: 5, start: { test: 'http://localhost:3000/a' } });
  expect(targets).toEqual([]);
});

test.each([
  ['production: https://example.com', 'https://example.com/a', 'https://example.com.test/a'],
  [SITE, 'https://example.com/a', 'http://localhost:3000/a'],
  [SITE, 'http://localhost:3000/a', 'http://localhost:3000/a'],
  ['production: https://example.com', 'https://example.com.test/a', 'https://example.com.test/a'],
  ['lang: en', 'http://localhost:3000/a', 'http://localhost:3000/a'],
])('with %s, a journey that opens %s runs at %s', (top, url, expected) => {
  expect(planOf(config([`open: ${url}`], { top })).journeys[0].start.test).toBe(expected);
});

test('a journey that opts in to production has its checkpoints among the pages', () => {
  const options = { top: 'production: https://example.com', keys: '    production: true\n    viewport: mobile\n' };
  const { targets } = planOf(config(['open: /a', 'checkpoint: here'], options));
  expect(targets).toMatchObject([{ state: 'J: here', production: 'https://example.com/a', viewport: { width: 390 } }]);
});

test.each(['reload', 'reload:', 'reload: true'])('"%s" reloads', (written) => {
  expect(stepOf(written)).toEqual({ action: 'reload' });
});

test.each([
  ['relaod', /"relaod" is not a known key. Did you mean "reload"/],
  ['expect: { role: link, txet: a }', /Did you mean "text"/],
  ['expect: {}', /asserts nothing/],
  ['expect: { name: Save }', /needs either `selector`, or `role`/],
  ['expect: { count: 2 }', /`count`, which needs an element/],
  ['expect: { selector: a, present: false }', /For an element, write `visible`/],
  ['expect: { selector: a, visible: false, text: b }', /write `containing`/],
  ['expect: { selector: a, count: two }', /must be a whole number/],
  ['expect: { local-storage: a, present: false, value: b }', /cannot both/],
  [`expect: { local-storage: a, json: '{"a":' }`, /is not valid JSON/],
  ["expect: { url: { matches: '(' } }", /is not a regular expression/],
  ["expect: { text: '{{title}}' }", /no earlier step remembers \{\{title\}\}/],
  ['expect: { text: {{title}} }', /quotes/],
  ['remember: { as: a }', /needs one of an element/],
  ['seed: { local-storage: { a: { b: c } } }', /Put quotes around JSON/],
  ['seed: {}', /needs items/],
  ['open: htps://example.com', /is not an http or https URL/],
  ['click', /click/],
])('"%s" is refused at its line', (step, message) => {
  const refusal = refusalOf(config(['open: /', step]));
  expect(refusal).toMatch(/^pageparity.yml:6: /);
  expect(refusal).toMatch(message);
});

test('a mistyped name of a remembered value is answered with the right one', () => {
  const steps = ['open: /', 'remember: { as: title, selector: h1 }', "expect: { text: '{{titel}}' }"];
  expect(refusalOf(config(steps))).toBe(
    'pageparity.yml:7: no earlier step remembers {{titel}}. Did you mean {{title}}?',
  );
});

test('a journey says what it lacks to start', () => {
  expect(refusalOf(config(['click: a']))).toMatch(/:5: a journey starts with `open`/);
  expect(refusalOf(config(['open: /'], { top: 'lang: en' }))).toMatch(/:5: open "\/" is a path. Set `test`/);
  expect(refusalOf(config(['open: /'], { keys: '    production: true\n' }))).toMatch(/:4: .* no production site/);
});

test('what a journey takes from the environment, or types as a password, is secret', () => {
  const steps = [
    'open: /invite/${INVITE}',
    "fill: { selector: input, value: '${CARD}' }",
    'fill: { role: textbox, name: Password, value: hunter22 }',
  ];
  const { redact } = planOf({ ...config(steps), env: { INVITE: 'abcdef', CARD: '42424242' } });
  expect(redact('abcdef 42424242 hunter22')).toBe('*** *** ***');
});
