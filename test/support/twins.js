// Serves small pages on two origins and compares them all in one run of the built CLI.
import { afterAll, beforeAll } from 'vitest';
import { pageparity } from './cli.js';
import { serve } from './server.js';

export const html = (body, css = '', script = '') =>
  `<!doctype html><title>Tea house</title><style>body { margin: 20px; font: 16px/24px sans-serif } ${css}</style>
  <body>${body}${script && `<script>const $ = (s) => document.querySelector(s); ${script}</script>`}`;

export const filler = (count, from = 0) =>
  Array.from(
    { length: count },
    (_, i) => `<p>Harvest ${from + i} is steamed, rolled and dried on the day it is picked.</p>`,
  ).join('');

export const swatch = (colour, size = 60) => ({
  type: 'image/svg+xml',
  body: `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"><rect width="100%" height="100%" fill="${colour}"/></svg>`,
});

/**
 * `pages` maps a name to a responder, or to { '': responder, 'file.css': responder }; it is served at /name/.
 * A responder gets { pick(production, test), side, visit, origin, origins, request, response }.
 */
export async function serveTwins(pages) {
  const origins = {};
  const start = async (side) => {
    const visits = new Map();
    const server = await serve((request, response) => {
      const { pathname } = new URL(request.url, 'http://host');
      const [, name, ...rest] = decodeURIComponent(pathname).split('/');
      const routes = typeof pages[name] === 'function' ? { '': pages[name] } : pages[name];
      const visit = visits.get(pathname) ?? 0;
      visits.set(pathname, visit + 1);
      const pick = (production, test) => (side === 'production' ? production : test);
      return routes?.[rest.join('/')]?.({ pick, side, visit, origin: origins[side], origins, request, response });
    });
    origins[side] = server.origin;
    return server;
  };
  const servers = { production: await start('production'), test: await start('test') };
  const names = Object.keys(pages).filter((name) => !name.startsWith('_'));
  return {
    servers,
    names,
    list: names.map((name) => `${origins.production}/${name}/ ${origins.test}/${name}/\n`).join(''),
    close() {
      for (const server of Object.values(servers)) server.close();
    },
  };
}

/** Gives each page of a run's report its own findings, and looks pages up by name. */
export const pagesOf = ({ report, output }) => {
  if (!report) throw new Error(`The run wrote no report:\n${output}`);
  return (name, state = 'default') => {
    const index = report.pages.findIndex((page) => page.production.endsWith(`/${name}/`) && page.state === state);
    const page = report.pages[index];
    const findings = report.findings.filter(({ pages }) => pages.includes(index));
    const edits = page.content?.changes.map(({ kind, before, after }) => [kind, before, after]);
    return { ...page, findings, edits, summaries: findings.map(({ summary }) => summary) };
  };
};

/** Runs before the tests of the calling suite. Names that start with `_` are served but not listed. */
export function compareTwins(pages, { args = [], files, env } = {}) {
  const run = {};
  beforeAll(async () => {
    run.twins = await serveTwins(pages);
    const result = await pageparity(['--urls', 'urls.txt', ...args], {
      env,
      files: { 'urls.txt': run.twins.list, ...files },
    });
    Object.assign(run, result, { page: pagesOf(result) });
  });
  afterAll(() => run.twins?.close());
  return run;
}
