// The same markup, written for Tailwind 3, built by each version's own command line.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../sites/download.mjs';
import { each, ORDERS, PLANS, writePages } from './parts.mjs';

export const title = 'Tailwind 3.4.17 → 4.1.11';

export const packages = {
  production: { tailwindcss: '3.4.17' },
  test: { tailwindcss: '4.1.11', '@tailwindcss/cli': '4.1.11' },
};

const framed = (main) => `
<header class="flex items-center justify-between border-b bg-white px-8 py-4">
  <a class="text-lg font-bold text-indigo-600" href="/index.html">Parcelwise</a>
  <nav class="space-x-6 text-sm text-gray-600"><a href="/orders.html">Orders</a><a href="/account.html">Account</a></nav>
</header>
<main class="mx-auto max-w-5xl px-8 py-10 text-gray-900">${main}</main>
<footer class="bg-gray-900 px-8 py-6 text-sm text-white text-opacity-70">Made in Leeds since 2019.</footer>`;

const plan = ({ name, price, about }) => `<div class="rounded-lg border p-6 shadow-sm">
  <h2 class="font-semibold">${name}</h2><p class="mt-2 text-3xl font-bold">${price}</p><p class="mt-2 text-sm text-gray-500">${about}</p>
  <a class="mt-6 block rounded bg-indigo-600 px-4 py-2 text-center text-white shadow" href="/account.html">Choose ${name}</a>
</div>`;

const row = ({ id, customer, total, paid }) =>
  `<tr><td class="p-3">${id}</td><td class="p-3">${customer}</td><td class="p-3">${total}</td><td class="p-3"><span class="rounded-sm px-2 py-1 text-xs ${paid ? 'bg-green-100 text-green-800' : 'bg-amber-100 text-amber-800'}">${paid ? 'Paid' : 'Due'}</span></td></tr>`;

const field = ([label, hint]) =>
  `<label class="block text-sm font-medium">${label}<input class="mt-1 block w-full rounded-md border px-3 py-2 shadow-sm" placeholder="${hint}"></label>`;

const bodies = {
  '/index.html': framed(`<section class="rounded-xl bg-gradient-to-r from-indigo-600 to-sky-500 p-10 text-white">
  <h1 class="text-4xl font-extrabold tracking-tight">Ship every order today</h1><p class="mt-3 text-lg">Labels, tracking and returns in one place.</p>
</section>
<section class="mt-10 grid gap-6 md:grid-cols-3">${each(PLANS, plan)}</section>`),
  '/orders.html': framed(`<div class="flex items-center gap-4">
  <h1 class="flex-grow text-2xl font-bold">Orders</h1><button class="flex-shrink-0 rounded px-3 py-1 text-sm ring">Export</button>
</div>
<p class="mt-6 rounded bg-blue-600 bg-opacity-10 p-4 text-blue-700">2 parcels wait for a label.</p>
<table class="mt-6 w-full text-left text-sm">
  <thead class="bg-gray-50"><tr>${each(['Order', 'Customer', 'Total', 'Status'], (name) => `<th class="p-3">${name}</th>`)}</tr></thead>
  <tbody class="divide-y">${each(ORDERS, row)}</tbody>
</table>`),
  '/account.html': framed(`<form class="mx-auto max-w-md space-y-4">
  <h1 class="text-2xl font-bold">Your account</h1>
  ${each(Object.entries({ Shop: 'The name on your labels', Email: 'Where receipts go' }), field)}
  <ul class="list-disc pl-5 text-sm marker:text-indigo-500"><li>Your trial ends in 9 days.</li><li>You can leave at any time.</li></ul>
  <p class="text-sm text-red-600">The email address is missing.</p>
  <button class="rounded bg-indigo-600 px-4 py-2 text-white shadow">Save</button>
</form>`),
};

export const pages = Object.keys(bodies);

export function build({ side, home, root }) {
  writePages(root, bodies);
  const [source, flags] =
    side === 'production'
      ? ['@tailwind base;\n@tailwind components;\n@tailwind utilities;\n', ['--content', join(root, '*.html')]]
      : [`@import "tailwindcss" source(${JSON.stringify(root)});\n`, ['--optimize']];
  writeFileSync(join(home, 'input.css'), source);
  const files = ['--input', 'input.css', '--output', join(root, 'css/styles.css')];
  run(home, process.execPath, ['node_modules/.bin/tailwindcss', ...files, ...flags]);
}
