// Draws edits and has the oracle label them. An id such as `colour-7` means one edit for a given seed.
import { randomFrom } from '../random.mjs';
import { samplePages } from '../sites/sample.mjs';
import { realSite } from '../sites/site.mjs';
import { subjectsOf } from './edits/conditional.mjs';
import { groupOf, KINDS } from './kinds.mjs';
import { materialOf } from './material.mjs';
import { PAGES } from './pages.mjs';

const SITE_ODDS = ['python-docs', 'python-docs', 'sb-admin-2', 'sb-admin-2', 'debian-reference-ja'];
const MAX_DRAWS = 500;
const TABS = 2;
// Its charts animate again after each resize, so a judge that resizes cannot trust a picture of it.
const CHARTS = 'sb-admin-2/index.html';

const materials = new Map();

async function material(oracle, site, page) {
  const survey = await oracle.survey(site, page);
  if (!materials.has(site + page)) materials.set(site + page, materialOf(realSite(site), page, survey));
  return materials.get(site + page);
}

async function materialWithMatches(oracle, site, page) {
  const plain = await material(oracle, site, page);
  plain.subjects ??= subjectsOf(plain);
  const { live, liveControls } = await oracle.matching(site, page, plain.subjects);
  return { ...plain, live: new Set(live), liveControls: new Set(liveControls) };
}

/** Minifying must raise nothing. Pictures are kept if it did change a pixel, to tell why it was reported. */
async function minifiedCase(oracle, id, kind) {
  const pages = samplePages(PAGES, Infinity);
  const place = pages[Number(id.slice(kind.length + 1)) - 1];
  if (!place) throw new Error(`There is no "${id}": the cases are ${kind}-1 to ${kind}-${pages.length}.`);
  const edit = { id, kind, ...place, change: { minifier: kind }, description: `every stylesheet minified by ${kind}` };
  return { ...edit, ...(await oracle.judge(edit)), visible: false };
}

export async function caseById(oracle, seed, id) {
  const kind = id.replace(/-\d+$/, '');
  const group = groupOf(kind);
  if (group === 'minified') return minifiedCase(oracle, id, kind);
  const gather = group === 'conditional' ? materialWithMatches : material;
  const random = randomFrom(`${seed}/${id}`);
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    const site = random.pick(SITE_ODDS);
    const page = random.pick(PAGES[site]);
    if (group !== 'resting' && site + page === CHARTS) continue;
    const made = KINDS[kind].make(await gather(oracle, site, page), random);
    if (!made) continue;
    const edit = { id, kind, site, page, ...made };
    const verdict = await oracle.judge(edit);
    if (verdict.visible !== undefined) return { ...edit, ...verdict };
  }
  throw new Error(`No page offers an edit of the kind "${kind}".`);
}

async function casesOfKind(oracle, seed, kind, share) {
  const wanted = {
    visible: Math.ceil(KINDS[kind].visible * share),
    invisible: Math.ceil(KINDS[kind].invisible * share),
  };
  const goal = wanted.visible ? 'visible' : 'invisible';
  const cases = new Map();
  for (let number = 1; wanted[goal] > 0; number++) {
    if (number > MAX_DRAWS) throw new Error(`${MAX_DRAWS} draws gave too few ${goal} edits of the kind "${kind}".`);
    const drawn = await caseById(oracle, seed, `${kind}-${number}`);
    const key = JSON.stringify([drawn.site, drawn.page, drawn.change]);
    if (!cases.has(key) && wanted[drawn.visible ? 'visible' : 'invisible']-- > 0) cases.set(key, drawn);
  }
  return [...cases.values()];
}

/** The kinds' cases, interleaved in proportion, so that the first `limit` are a fair sample. */
export async function drawCases(oracle, { seed, kinds, limit }) {
  const least = kinds.reduce((sum, kind) => sum + (KINDS[kind].visible || KINDS[kind].invisible), 0);
  const share = Math.min(1, limit / least);
  const waiting = [...kinds];
  const drawn = {};
  const work = async () => {
    for (let kind = waiting.shift(); kind; kind = waiting.shift()) {
      drawn[kind] = await casesOfKind(oracle, seed, kind, share);
    }
  };
  // Lets the other tab store its answer before a failure closes the browser.
  const failed = (await Promise.allSettled(Array.from({ length: TABS }, work))).find(({ reason }) => reason);
  if (failed) throw failed.reason;
  return kinds
    .flatMap((kind) => drawn[kind].map((edit, index, all) => ({ edit, place: index / all.length })))
    .sort((a, b) => a.place - b.place)
    .map(({ edit }) => edit)
    .slice(0, limit);
}
