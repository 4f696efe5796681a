import { expect, test } from 'vitest';
import { english } from '../../../src/messages/render.ts';
import { describeStep } from '../../../src/model/steps.ts';
import { planOf, refusalOf } from '../../support/plan.js';

const withStep = (step) => ({
  args: ['https://example.com/'],
  files: { 'pageparity.yml': `pages:\n  - match: /**\n    states:\n      menu:\n        - ${step}\n` },
});

test.each([
  ['click: .menu', 'click .menu'],
  ['hover: { role: Button, name: プラン, within: { role: navigation } }', 'hover button "プラン" within navigation'],
  ['focus: { selector: input, within: form }', 'focus input within form'],
  ['fill: { role: textbox, value: hunter2 }', 'fill textbox'],
  ["fill: { selector: input, value: '' }", 'fill input'],
  ['select: { selector: select, value: 3 }', 'select in select'],
  ['press: Shift+Tab', 'press Shift+Tab'],
  ['press: { key: Enter, selector: input }', 'press Enter in input'],
  ['scroll: bottom', 'scroll to the bottom'],
  ['scroll: footer', 'scroll to footer'],
  ['wait-for: dialog', 'wait for dialog'],
])('%s reads as: %s', (step, words) => {
  expect(planOf(withStep(step)).targets[1].steps.map(describeStep).map(english)).toEqual([words]);
});

test.each([
  ['clik: .menu', /Did you mean "click"/],
  ['click: { role: buton }', /not an ARIA role/],
  ['click: { name: Menu }', /needs either `selector`, or `role`/],
  ['{ click: a, hover: b }', /one action in each step/],
  ['fill: { selector: input }', /value is missing/],
  ['click: #menu', /comment/],
  ['click: nav #menu', /comment/],
  ['click:', /click/],
  ['open: /other', /"open" is not a known key/],
])('%s is refused with its line', (step, message) => {
  const refusal = refusalOf(withStep(step));
  expect(refusal).toMatch(/^pageparity.yml:5: /);
  expect(refusal).toMatch(message);
});
