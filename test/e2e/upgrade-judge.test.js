import { expect, onTestFinished, test } from 'vitest';
import { judgeCauses } from '../../bench/upgrades/causes.mjs';
import { withTab } from '../../bench/upgrades/tab.mjs';
import { findBrowser } from '../../src/capture/find-browser.ts';
import { html, serveTwins } from '../support/twins.js';

const [LATER, EARLIER] = ['.list > * + *', '.list > :not(:last-child)'];

const page = ({ pick }) =>
  html(
    `<div class="list"><p>Sencha</p><p>Assam</p><p>Rooibos</p></div><p class="${pick('dim', '')}">Tin</p><hr>`,
    pick(
      `${LATER} { padding-top: 9px } .dim { opacity: 0.5 } .unused { color: red }`,
      `${EARLIER} { padding-top: 0px }`,
    ),
    `$('hr').style.width = '37.40625px'; $('hr').style.marginLeft = '${pick(0, 9)}px'`,
  );

const finding = (rule, property) => ({ pages: [0], style: { rule, properties: [property] } });

test("the upgrade benchmark's judge puts back a replaced rule, a lost class and a script's value, and finds a false cause idle", async () => {
  const twins = await serveTwins({ page });
  onTestFinished(twins.close);
  const padding = { name: 'padding-top', before: '9px', after: '0px' };
  const report = {
    pages: [{ production: `${twins.servers.production.origin}/page/`, test: `${twins.servers.test.origin}/page/` }],
    findings: [
      finding(EARLIER, { ...padding, rules: { before: LATER, after: EARLIER } }),
      finding(LATER, padding),
      finding('.dim', { name: 'opacity', before: '0.5', after: '1' }),
      { ...finding(undefined, { name: 'margin-left', before: '0px', after: '9px' }), selector: 'hr' },
      finding('.unused', { name: 'color', before: 'red', after: 'black' }),
    ],
  };

  const { findings, pages } = await withTab(findBrowser(), (tab) => judgeCauses(report, tab));

  expect(findings.map(({ word }) => word)).toEqual(['acts', 'acts', 'acts', 'acts', 'idle']);
  expect(pages[0].differing.count).toBeGreaterThan(0);
  expect(pages[0].left.count).toBe(0);
});
