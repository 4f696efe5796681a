import { createHash } from 'node:crypto';
import postcss from 'postcss';
import { buildSites } from '../upgrades/build.mjs';
import { UPGRADES } from '../upgrades/catalog.mjs';

/** Every page has one of these, and no script of the sites looks for them. */
const RENAMED = new Map([
  ['related', 'page-links'],
  ['footer', 'page-end'],
  ['navheader', 'links-above'],
  ['navfooter', 'links-below'],
  ['card', 'tile'],
  ['card-body', 'tile-content'],
]);
const rename = (name) => RENAMED.get(name) ?? name;

export const renameClasses = (html) =>
  html.replace(/(<[a-z][^<>]*\sclass=")([^"]*)/gi, (_, start, names) => start + names.replace(/\S+/g, rename));

function asRgb(_match, hex) {
  const channels = hex.length === 3 ? [...hex].map((digit) => digit + digit) : hex.match(/../g);
  return `rgb(${channels.map((channel) => Number.parseInt(channel, 16)).join(', ')})`;
}

const setsColour = ({ prop }) => prop === 'color' || prop === 'all';

/** Other bytes, the same pixels: values respelled, classes renamed, and rules swapped where they cannot compete. */
export function refactorCss(css) {
  const root = postcss.parse(css);
  root.walkDecls((declaration) => {
    if (/url\(|["']/.test(declaration.value)) return;
    declaration.value = declaration.value.replace(/#([\da-f]{6}|[\da-f]{3})\b/gi, asRgb);
    if (declaration.prop === 'font-weight' && declaration.value === 'bold') declaration.value = '700';
  });
  const rules = [];
  root.walkRules((rule) => void rules.push(rule));
  for (const rule of rules) {
    rule.selector = rule.selectors
      .toReversed()
      .join(', ')
      .replace(/(?<=\.)[\w-]+/g, rename);
    const previous = rule.prev();
    const onlyColour = rule.every(({ prop }) => prop === 'color');
    if (onlyColour && previous?.type === 'rule' && !previous.some(setsColour)) previous.before(rule);
  }
  return root.toString();
}

const MAIN_SHEET = /\/(pydoctheme|debian-reference|sb-admin-2\.min)\.css$/;

/** The page's main heading starts with a word that no other page has. */
export function reword(path, html) {
  const word = createHash('sha256')
    .update(path)
    .digest('base64')
    .replace(/[^a-z]/g, '')
    .slice(0, 7);
  return html.replace(/<h1[^>]*>/, `$&Revised ${word} `);
}

/** Those of SB Admin's pages that have no animated chart. */
const UPGRADED_PAGES = ['layout-static', 'layout-sidenav-light', 'login', 'register', 'password', '401', '404', '500'];

/**
 * `edit(path, text)` makes the test side's HTML and CSS from the real sites; a workload with `sites` has two of its
 * own, and their `pages`. `answer` is the right verdict on every page.
 */
export const WORKLOADS = {
  server: { answer: 'same', edit: (_path, text) => text },
  css: { answer: 'same', edit: (path, text) => (path.endsWith('.css') ? refactorCss(text) : renameClasses(text)) },
  rule: {
    answer: 'changed',
    edit: (path, text) => (MAIN_SHEET.test(path) ? `${text}\na { color: #c2185b !important; }\n` : text),
  },
  words: { answer: 'changed', edit: (path, text) => (path.endsWith('.html') ? reword(path, text) : text) },
  upgrade: {
    answer: 'changed',
    sites: () => buildSites('bootstrap', UPGRADES.bootstrap),
    pages: UPGRADED_PAGES.map((name) => `/${name}.html`),
  },
};

/** The site with a workload's edits, each made once. */
export function edited(site, { edit }) {
  const files = new Map();
  return {
    read(path) {
      const bytes = site.read(path);
      if (!bytes || !/\.(html|css)$/.test(path)) return bytes;
      if (!files.has(path)) files.set(path, Buffer.from(edit(path, bytes.toString())));
      return files.get(path);
    },
  };
}
