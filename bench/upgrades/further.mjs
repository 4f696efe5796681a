// Accepts an upgrade, breaks it further, and asks whether each edit fails.
import { randomFrom } from '../random.mjs';
import { serve } from '../sites/server.mjs';
import { singleFindings } from './causes.mjs';
import { gatherMaterial, KINDS, ROTATION } from './edits.mjs';
import { difference } from './pixels.mjs';

/** After this many draws that change no pixel, an edit takes the next kind. */
const DRAWS_PER_KIND = 8;

const serveEdited = (site, edit) => serve(site, { edit: (path, bytes) => (path === edit?.file ? edit.text : bytes) });

/** `count` distinct edits that change pixels, on the report's pages in turn. */
export async function drawEdits({ site, report, count, seed }, tab) {
  const findings = singleFindings(report);
  const pages = [];
  for (const [index, { production, test }] of report.pages.entries()) {
    await tab.open(test);
    const path = new URL(test).pathname;
    const accepted = findings.filter(({ pages }) => pages.includes(index));
    const picture = await tab.shoot();
    pages.push({ production, path, picture, material: await gatherMaterial(site, path, accepted, tab) });
  }
  const edits = [];
  const tried = new Set();
  for (let number = 0; number < count; number++) {
    const page = pages[number % pages.length];
    edits.push(await drawVisible({ site, page, number, tried, random: randomFrom(`${seed}/${number}`) }, tab));
  }
  return edits;
}

async function drawVisible({ site, page, number, tried, random }, tab) {
  const { production, path, picture, material } = page;
  for (let draw = 0; draw < DRAWS_PER_KIND * ROTATION.length * 2; draw++) {
    const kind = ROTATION[(number + Math.floor(draw / DRAWS_PER_KIND)) % ROTATION.length];
    const edit = KINDS[kind](material, random);
    if (!edit || tried.has(path + edit.what)) continue;
    tried.add(path + edit.what);
    const server = await serveEdited(site, edit);
    try {
      await tab.open(server.origin + path);
      const edited = await tab.shoot();
      if (edited.equals(picture)) continue;
      const { count, clear } = difference(picture, edited);
      if (clear) return { ...edit, kind, production, path, pixels: { count, clear } };
    } finally {
      server.close();
    }
  }
  throw new Error(`No further edit to ${path} changed a pixel.`);
}

/**
 * One run holds every edit, each on a port of its own against the production URL that was accepted.
 * The unedited pages go along as controls: if they failed too, a failing edit would prove nothing.
 */
export async function runEdits({ site, report, edits }, product) {
  const controls = report.pages.map(({ production, test }) => ({ production, path: new URL(test).pathname }));
  const cases = [...controls, ...edits];
  const servers = await Promise.all(cases.map((each) => serveEdited(site, each)));
  try {
    const pairs = cases.map(({ production, path }, index) => [production, servers[index].origin + path]);
    const { report, exitCode } = await product.compare(pairs, 'further');
    const judged = cases.map((each, index) => ({
      ...each,
      fails: exitCode === 1 && report.pages[index].status === 'changed',
    }));
    return { controls: judged.slice(0, controls.length), edits: judged.slice(controls.length) };
  } finally {
    for (const server of servers) server.close();
  }
}
