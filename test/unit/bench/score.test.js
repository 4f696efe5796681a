import { expect, test } from 'vitest';
import { namesCause } from '../../../bench/mutations/naming.mjs';
import { faultsOf, tally } from '../../../bench/mutations/score.mjs';

const style = (summary, more) => ({ kind: 'style', summary, ...more });
const padding = { selectors: ['.nav>.btn', '.pill'], property: 'padding' };
const onHover = { selectors: ['.pill:hover'], property: 'color', conditions: ['hover'] };
const moved = { selectors: ['.pill'], breakpoints: [767.98, 831.98], conditions: ['width'] };

test.each([
  [true, style('.pill:hover color red → blue, on hover'), onHover],
  [false, style('.pill:hover color red → blue'), onHover],
  [false, style('.pill:hover color red → blue, in print'), onHover],
  [true, style('The menu is hidden from 768 to 831 px'), moved],
  [false, style('The menu is hidden below 400 px'), moved],
  [true, { kind: 'markup', summary: 'The canonical link is gone' }, { mentions: ['canonical'] }],
  [false, { kind: 'markup', summary: 'A table is gone' }, { mentions: ['tab'] }],
  [true, style('.nav > .btn padding-left 1px → 2px'), padding],
  [true, style('changed', { cause: { rule: '.pill', property: 'padding' } }), padding],
  [false, style('.pill-small padding 1px → 2px'), padding],
  [false, style('.pill margin 1px → 2px'), padding],
  [false, style('.pill background-color'), { selectors: ['.pill'], property: 'color' }],
  [false, style('a heading: color red → blue'), { selectors: ['a'], property: 'color' }],
  [true, style('color red → blue', { cause: { rule: 'h1, a' } }), { selectors: ['a'], property: 'color' }],
  [true, style('div.shadow no longer applies'), { className: 'shadow' }],
  [false, { kind: 'visual', summary: 'Pixels differ in div.shadow' }, { className: 'shadow' }],
  [true, { kind: 'text', summary: 'PLANS → FIG' }, { text: 'fig' }],
  [false, { kind: 'text', summary: 'a → b', context: { leading: 'fig', trailing: '' } }, { text: 'fig' }],
  [false, { kind: 'number', summary: '120 → 130' }, { text: '12' }],
  [true, { kind: 'image', summary: 'The logo changed' }, { image: 'logo.svg' }],
  [false, style('img width 1px → 2px'), { image: 'logo.svg' }],
])('naming is %s for %j and the cause %j', (expected, finding, cause) => {
  expect(namesCause(finding, cause)).toBe(expected);
});

test('a finding under a condition is a false alarm unless the edit was real and judged only at rest', () => {
  const findings = [style('.pill padding 1px → 2px below 600 px')];
  const faults = [padding, onHover, undefined].map((cause) => faultsOf({ visible: false, cause }, 'changed', findings));
  expect(faults).toEqual([['not judged'], ['false alarm'], ['false alarm']]);
});

test('misses and errors count against naming, and only the first finding can name', () => {
  const [right, wrong] = [style('.pill padding'), style('.other color')];
  const results = [
    [true, 'changed', [right]],
    [true, 'changed', [right, wrong]],
    [true, 'changed', [wrong, right]],
    [true, 'same', []],
    [true, 'error', []],
    [false, 'same', []],
    [false, 'changed', [wrong]],
  ].map(([visible, status, findings]) => ({
    visible,
    faults: faultsOf({ visible, cause: padding }, status, findings),
  }));
  expect(tally(results)).toEqual({
    visible: 5,
    missed: 1,
    named: 2,
    'one finding': 1,
    controls: 2,
    'false alarms': 1,
    errors: 1,
  });
});
