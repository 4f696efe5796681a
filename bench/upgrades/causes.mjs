// Judges the causes that a report names, by putting production's values back on the test page.
import { difference } from './pixels.mjs';

const isOfPointer = ({ name }) => name === 'cursor' || name === 'pointer-events';
const canBeSeen = ({ where, style }) => !where && !(style?.properties.length && style.properties.every(isOfPointer));

/** Every finding, or each of its members, with the finding's rank. The judge sees only what shows at rest. */
export const singleFindings = (report) =>
  report.findings.flatMap((finding, index) =>
    (finding.members ?? [finding]).filter(canBeSeen).map((member) => ({ ...member, rank: index + 1 })),
  );

/**
 * Resolves to `findings`, where each one that names a style has a `word`, and to `pages` with their pixel counts.
 * The words are `acts`, `acts with others`, `idle` and `unwritable` (no valid rule and value to put back).
 */
export async function judgeCauses(report, tab) {
  const findings = singleFindings(report);
  const pages = [];
  for (const [index, page] of report.pages.entries()) {
    const named = findings.filter(({ style, pages }) => style?.properties.length && pages.includes(index));
    pages.push(await judgePage(page, named, tab));
  }
  return { findings, pages };
}

export const acts = ({ word }) => word?.startsWith('acts') ?? false;

async function judgePage(page, named, tab) {
  const open = (url) => tab.open(url).then(() => tab.call('roundInlineStyles'));
  await open(page.production);
  const production = await tab.shoot();
  const rules = await tab.call('listRules');
  const selectors = named.flatMap(({ style }) => [style.rule, ...style.properties.map(({ rules }) => rules?.before)]);
  const paths = await tab.call('listPaths', selectors.filter(Boolean));
  await open(page.test);
  await tab.call('learn', { rules, paths });

  const putBack = (findings) =>
    tab.call(
      'putBack',
      findings.map(({ selector, style }) => ({ ...style, selector })),
    );
  const look = async () => ({ boxes: await tab.call('boxes'), picture: await tab.shoot() });
  const differsFrom = async ({ boxes, picture }) =>
    boxes !== (await tab.call('boxes')) || !picture.equals(await tab.shoot());

  const test = await look();
  for (const finding of named.filter((each) => !acts(each))) {
    if (!(await putBack([finding]))) finding.word ??= 'unwritable';
    else finding.word = (await differsFrom(test)) ? 'acts' : 'idle';
  }
  await putBack(named);
  const restored = await look();
  // A border's colour, say, shows only once its width is back.
  for (const finding of named.filter(({ word }) => word === 'idle')) {
    await putBack(named.filter((other) => other !== finding));
    if (await differsFrom(restored)) finding.word = 'acts with others';
  }
  await putBack([]);
  if (await differsFrom(test))
    throw new Error(`${page.test} does not return to its first look, so it cannot be judged.`);

  const differing = difference(production, test.picture);
  const left = difference(production, restored.picture);
  return {
    path: new URL(page.test).pathname,
    differing,
    left,
    pictures: () => ({ production, test: test.picture, restored: restored.picture, left: left.draw() }),
  };
}
