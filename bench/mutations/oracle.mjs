// Decides whether an edit is visible: at rest, its screenshot differs from the unedited page's by a byte or more.
// Edits to conditional rules and to markup have judges of their own.
// Every answer is stored at once, so a stopped run loses nothing.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../cache.mjs';
import { serve } from '../sites/server.mjs';
import { realSite } from '../sites/site.mjs';
import { editWith } from './apply.mjs';
import { openCamera } from './camera.mjs';
import { judgeConditional, listLive } from './judges/conditional.mjs';
import { judgeMarkup } from './judges/markup.mjs';

export class OutOfTime extends Error {}

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** Past `deadline` (epoch ms), a question that needs the browser throws OutOfTime. */
export function openOracle(browserPath, deadline = Number.POSITIVE_INFINITY) {
  // Another browser paints other pixels.
  const folder = join(CACHE, 'oracle', digest([browserPath, statSync(browserPath).mtimeMs]));
  mkdirSync(folder, { recursive: true });
  const answers = new Map();
  let camera;

  async function visit({ site, page, change }, use) {
    if (Date.now() > deadline) throw new OutOfTime();
    camera ??= openCamera(browserPath);
    const server = await serve(realSite(site), change && { edit: editWith(change) });
    try {
      return await use(await camera, server.origin + page);
    } finally {
      server.close();
    }
  }

  const visitBoth = ({ site, page, base, change }, use) =>
    visit({ site, page, change: base }, (eye, before) =>
      visit({ site, page, change }, (_eye, after) => eye.withPages([before, after], use)),
    );

  function remembered(question, work) {
    const base = join(folder, digest(question));
    const answer = async () => {
      if (!existsSync(`${base}.json`)) {
        writeFileSync(`${base}.${process.pid}`, JSON.stringify(await work(`${base}.png`)));
        renameSync(`${base}.${process.pid}`, `${base}.json`);
      }
      return { ...JSON.parse(readFileSync(`${base}.json`, 'utf8')), picture: `${base}.png` };
    };
    if (!answers.has(base)) answers.set(base, answer());
    return answers.get(base);
  }

  /** Resolves to { picture, sheets, texts, classLists, images } of the unedited page. */
  const survey = (site, page) =>
    remembered([site, page], async (file) => {
      const { picture, ...facts } = await visit({ site, page }, (eye, url) => eye.survey(url));
      const again = await visit({ site, page }, (eye, url) => eye.shoot(url));
      writeFileSync(file, picture);
      if (picture.equals(again)) return facts;
      writeFileSync(`${file}.again.png`, again);
      throw new Error(`${site}${page} cannot be judged: two loads gave ${file} and ${file}.again.png.`);
    });

  /** Resolves to { live, liveControls }: those of the selectors that match something on the unedited page. */
  const matching = (site, page, selectors) =>
    remembered([site, page, selectors], () =>
      visit({ site, page }, (eye, url) => eye.withPages([url], ([tab]) => listLive(tab, selectors))),
    );

  const judgeAtRest = (edit) =>
    remembered([edit.site, edit.page, edit.change], async (file) => {
      const unedited = readFileSync((await survey(edit.site, edit.page)).picture);
      const picture = await visit(edit, (eye, url) => eye.shoot(url));
      const visible = !picture.equals(unedited);
      if (visible) writeFileSync(file, picture);
      return { visible };
    });

  const judgePair = (edit) =>
    remembered([edit.site, edit.page, edit.base, edit.change, edit.trial], async (file) => {
      const { pictures, ...verdict } = await visitBoth(edit, (tabs) =>
        edit.trial ? judgeConditional(tabs, edit.trial) : judgeMarkup(tabs),
      );
      if (!pictures) return verdict;
      const files = [`${file}.before.png`, file];
      for (const [side, picture] of pictures.entries()) writeFileSync(files[side], picture);
      return { ...verdict, pictures: files };
    });

  /** Resolves to { visible, seen?, pictures? }. `visible` is undefined if the judge is not certain. */
  async function judge(edit) {
    if (edit.trial || edit.markup) {
      const { visible, seen, pictures } = await judgePair(edit);
      return { visible, seen, pictures };
    }
    const { visible, picture } = await judgeAtRest(edit);
    return { visible, pictures: visible ? [(await survey(edit.site, edit.page)).picture, picture] : undefined };
  }

  return { survey, matching, judge, close: async () => (await camera)?.close() };
}
