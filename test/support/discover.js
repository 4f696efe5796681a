// Plans whose pages come from servers on loopback.
import { onTestFinished } from 'vitest';
import { discoverPlan } from '../../src/discover/plan.ts';
import { english } from '../../src/messages/render.ts';
import { InputError } from '../../src/model/input-error.ts';
import { scratch } from './cli.js';
import { serve } from './server.js';

/** Serves `routes` for one test. A route is an answer, or a function that gives one. */
export async function site(routes = {}, create) {
  const server = await serve((request, response) => {
    const route = routes[request.url] ?? routes[request.url.split('?')[0]];
    return typeof route === 'function' ? route(request, response) : route;
  }, create);
  onTestFinished(server.close);
  return { ...server, asked: () => server.requests.map(({ url }) => url) };
}

/** Production is http://shop.example, and test its default twin. */
export async function discover({ production, test, flags, files, env = {}, args, signal }) {
  const hosts = { 'shop.example': production ?? (await site()), 'shop.example.test': test ?? (await site()) };
  const resolve = Object.entries(hosts).map(([host, { port }]) => `${host}=127.0.0.1:${port}`);
  const plan = await discoverPlan({ flags: { resolve, ...flags }, cwd: scratch(files), env }, args, signal);
  const pathOf = (url) => url.replace(/^https?:\/\/shop\.example(?=\/)/, '');
  const lone = Object.fromEntries([...plan.listedOnlyBy].map(([url, side]) => [pathOf(url), side]));
  return {
    ...plan,
    warnings: plan.warnings.map(english),
    paths: plan.targets.map((target) => pathOf(target.production)),
    lone,
  };
}

export const refusal = (input) =>
  discover(input).then(
    () => Promise.reject(new Error('The input was accepted.')),
    (error) => (error instanceof InputError ? error.message : Promise.reject(error)),
  );

const xml = (root, item, places, origin = 'http://shop.example') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${places
    .map((place) => `<${item}><loc>${place.startsWith('/') ? origin : ''}${place}</loc></${item}>\n`)
    .join('')}</${root}>\n`;

export const urlset = (places, origin) => xml('urlset', 'url', places, origin);
export const index = (places, origin) => xml('sitemapindex', 'sitemap', places, origin);
export const redirect = (location) => ({ status: 302, headers: { location } });
