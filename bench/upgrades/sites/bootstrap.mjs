// SB Admin's own pages, with its Sass compiled against each Bootstrap.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../sites/download.mjs';

export const title = 'Bootstrap 5.2.3 → 5.3.3';

const common = { 'startbootstrap-sb-admin': '7.0.7', 'simple-datatables': '7.1.2', sass: '1.60.0' };
export const packages = { production: { ...common, bootstrap: '5.2.3' }, test: { ...common, bootstrap: '5.3.3' } };

export const pages = ['/index.html', '/register.html', '/layout-sidenav-light.html'];

// Without `.min`, since some of those files are made by the CDN and are not in the package.
const PACKAGE_FILE = /https:\/\/[\w.]+\/npm\/([\w-]+)@[\d.]+([^"]*)\.min/g;

export function build({ home, root }) {
  const theme = 'node_modules/startbootstrap-sb-admin';
  cpSync(join(home, theme, 'dist'), root, { recursive: true });
  const files = [`${theme}/src/scss/styles.scss`, join(root, 'css/styles.css')];
  run(home, process.execPath, ['node_modules/sass/sass.js', '--load-path=node_modules', '--no-source-map', ...files]);
  for (const name of ['bootstrap', 'simple-datatables']) {
    cpSync(join(home, 'node_modules', name, 'dist'), join(root, 'vendor', name, 'dist'), { recursive: true });
  }
  for (const page of pages) {
    const html = readFileSync(join(root, page), 'utf8');
    writeFileSync(join(root, page), html.replace(PACKAGE_FILE, '/vendor/$1$2'));
  }
}
