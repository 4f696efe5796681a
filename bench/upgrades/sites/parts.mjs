// What the pages written for this benchmark have in common.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const PLANS = [
  { name: 'Starter', price: '$12', about: 'One shop, 200 orders a month and help by email.' },
  { name: 'Growth', price: '$49', about: 'Three shops, 5,000 orders a month and printed labels.' },
  { name: 'Scale', price: '$190', about: 'Any number of shops, your own carriers and help by phone.' },
];

export const ORDERS = [
  { id: '1041', customer: 'Mina Okafor', total: '$128.00', paid: true },
  { id: '1042', customer: 'Jonas Lind', total: '$54.90', paid: false },
  { id: '1043', customer: 'Aiko Mori', total: '$310.25', paid: true },
  { id: '1044', customer: 'Rafael Costa', total: '$18.40', paid: true },
];

export const each = (items, render) => items.map(render).join('\n');

export function writePages(root, bodies) {
  for (const [path, body] of Object.entries(bodies)) {
    const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Parcelwise</title><link rel="stylesheet" href="/css/styles.css">`;
    writeFileSync(
      join(root, path),
      `<!doctype html>\n<html lang="en"><head>${head}</head>\n<body>${body}\n</body></html>\n`,
    );
  }
}
