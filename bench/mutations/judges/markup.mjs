// Reads what search engines, screen readers and servers meet, on both sides.
import { isDeepStrictEqual } from 'node:util';

const TAB_PRESSES = 30;
const WITHOUT_MEANING = new Set(['generic', 'none', 'StaticText', 'InlineTextBox']);

async function readTree(tab) {
  const session = await tab.context().newCDPSession(tab);
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  await session.detach();
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const linesOf = ({ ignored, role, name, properties = [], childIds = [] }) => {
    const level = properties.find((property) => property.name === 'level')?.value.value;
    const own = ignored || WITHOUT_MEANING.has(role?.value) ? [] : [[role?.value, name?.value, level]];
    return [...own, ...childIds.filter((id) => byId.has(id)).flatMap((id) => linesOf(byId.get(id)))];
  };
  return linesOf(nodes[0]);
}

async function readTabOrder(tab) {
  await tab.evaluate(() => {
    const all = [...document.body.querySelectorAll('*')];
    window.stops = [];
    addEventListener('focusin', ({ target }) => window.stops.push(all.indexOf(target)));
  });
  for (let presses = 0; presses < TAB_PRESSES; presses++) await tab.keyboard.press('Tab');
  return tab.evaluate(() => [...new Set(window.stops)]);
}

const FACETS = {
  head: (tab) =>
    tab.evaluate(() => {
      const tags = [...document.querySelectorAll('meta, link')].map((tag) =>
        ['name', 'property', 'content', 'rel', 'hreflang', 'href'].map((name) => tag.getAttribute(name)).join('|'),
      );
      return [document.documentElement.lang, ...tags.sort()];
    }),
  'JSON-LD': (tab) =>
    tab.evaluate(() =>
      [...document.querySelectorAll('script[type="application/ld+json"]')].map(({ text }) => JSON.parse(text)),
    ),
  fields: (tab) =>
    tab.evaluate(() =>
      [...document.querySelectorAll('form :is(input, select)')]
        .filter((field) => field.checkVisibility())
        .map(({ name, type, required, options = [] }) => [name, type, required, [...options].map((it) => it.value)]),
    ),
  'accessibility tree': readTree,
  'tab order': readTabOrder,
};

/** Resolves to { visible, seen }, where `visible` means that a facet differs, or to {} if a pixel does. */
export async function judgeMarkup(tabs) {
  const pictures = await Promise.all(tabs.map((tab) => tab.screenshot({ fullPage: true, animations: 'disabled' })));
  if (!pictures[0].equals(pictures[1])) return {};
  for (const [facet, read] of Object.entries(FACETS)) {
    const [before, after] = await Promise.all(tabs.map(read));
    if (!isDeepStrictEqual(before, after)) return { visible: true, seen: `in the ${facet}` };
  }
  return { visible: false };
}
