// A small Next.js shop, as file names and their text.
import { PNG } from 'pngjs';

export const PACKAGES = { next: '16.5.3', react: '19.3.1', 'react-dom': '19.3.1' };
export const PATHS = ['/', '/teas', '/teas/sencha', '/visit', '/terms'];

function hills(width, height) {
  const png = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [i % width, Math.floor(i / width)];
    const isField = y > height / 2 + 40 * Math.sin(x / 90);
    png.data.set(isField ? [40, 110 + 30 * Math.sin(y / 6), 60, 255] : [150 + y / 4, 200, 240, 255], i * 4);
  }
  return PNG.sync.write(png);
}

export const FILES = {
  'next.config.mjs': 'export default {};',
  'public/hills.png': hills(960, 320),
  'lib/teas.js': `export const TEAS = [
  { slug: 'sencha', name: 'Sencha', price: 1280, about: 'Steamed, rolled and dried on the day it is picked.' },
  { slug: 'hojicha', name: 'Hojicha', price: 860, about: 'Roasted over charcoal until it smells of toast.' },
  { slug: 'gyokuro', name: 'Gyokuro', price: 3980, about: 'Shaded for three weeks before the harvest.' },
];`,
  'app/site.css': `body { margin: 0; color: #22302a; font: 1rem/1.55 sans-serif }
main { max-width: 60rem; margin: 0 auto; padding: 1.5rem }
h1 { font-size: 2.125rem; letter-spacing: -0.0125em }
img { max-width: 100%; height: auto }`,
  'app/layout.module.css': `.nav { display: flex; gap: 1.5rem; padding: 1rem 1.5rem; background: #1d4d36 }
.nav a { color: white; text-decoration: none }
.nav a:hover { text-decoration: underline }
.help { position: fixed; left: 16px; bottom: 16px; padding: 10px 18px; border: 0; border-radius: 20px; background: #f2c14e }`,
  'app/layout.js': `import Link from 'next/link';
import styles from './layout.module.css';
import './site.css';

export const metadata = { title: 'Hillside Tea' };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>
        <nav className={styles.nav}>
          <Link href="/">Home</Link>
          <Link href="/teas">Teas</Link>
          <Link href="/visit">Visit</Link>
        </nav>
        <main>{children}</main>
        <button className={styles.help}>Ask us</button>
      </body>
    </html>
  );
}`,
  'app/page.js': `import Image from 'next/image';
import Link from 'next/link';

export default function Home() {
  return (
    <>
      <h1>Tea from one hillside</h1>
      <Image src="/hills.png" width={960} height={320} alt="Rows of tea bushes" />
      <p>We grow three teas, and sell them <Link href="/teas">by the bag</Link>.</p>
    </>
  );
}`,
  'app/teas/teas.module.css': `.grid { display: grid; grid-template-columns: repeat(3, 1fr); gap: 1rem; padding: 0; list-style: none }
.card { padding: 16px; border: 1px solid rgba(29, 77, 54, 0.3); border-radius: 8px }
.card:hover { border-color: #1d4d36 }
@media (max-width: 600px) { .grid { grid-template-columns: 1fr } }`,
  'app/teas/page.js': `import Link from 'next/link';
import { TEAS } from '../../lib/teas';
import styles from './teas.module.css';

export default function Teas() {
  return (
    <>
      <h1>Our teas</h1>
      <ul className={styles.grid}>
        {TEAS.map(({ slug, name, price }) => (
          <li key={slug} className={styles.card}>
            <h2><Link href={'/teas/' + slug}>{name}</Link></h2>
            <p>{price.toLocaleString('en')} yen for 100 g</p>
          </li>
        ))}
      </ul>
    </>
  );
}`,
  'app/teas/[slug]/basket.js': `'use client';
import { useEffect, useState } from 'react';

export default function Basket() {
  const [bags, setBags] = useState();
  useEffect(() => setBags(Number(localStorage.getItem('bags'))), []);
  return <button onClick={() => setBags(bags + 1)}>Add a bag ({bags ?? '…'} in the basket)</button>;
}`,
  'app/teas/[slug]/page.js': `import Image from 'next/image';
import { TEAS } from '../../../lib/teas';
import Basket from './basket';

export const generateStaticParams = () => TEAS.map(({ slug }) => ({ slug }));

export default async function Tea({ params }) {
  const { slug } = await params;
  const { name, about } = TEAS.find((tea) => tea.slug === slug);
  return (
    <>
      <h1>{name}</h1>
      <Image src="/hills.png" width={480} height={160} alt="" />
      <p>{about}</p>
      <Basket />
    </>
  );
}`,
  'app/visit/page.js': `export default function Visit() {
  return (
    <>
      <h1>Visit the farm</h1>
      <details><summary>Opening hours</summary>From nine to five, except on Mondays.</details>
      <form action="/visit"><label>Guests <input name="guests" defaultValue="2" /></label> <button>Book</button></form>
    </>
  );
}`,
  // The Pages Router mounts its badge in another way.
  'pages/terms.js': `import Image from 'next/image';

export default function Terms() {
  return (
    <main>
      <h1>Terms</h1>
      <p>Unopened bags can be returned for 30 days.</p>
      <Image src="/hills.png" width={480} height={160} alt="" />
    </main>
  );
}`,
};
