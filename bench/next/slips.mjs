// What is done to the development side. An edit is [file, text, its replacement].
// Pages that `pages` does not name must be the same, and `says` must match the run's findings, or else its error.
const BASKET = 'app/teas/[slug]/basket.js';

export const SLIPS = [
  { name: 'unchanged', edits: [], pages: {}, findings: 0 },
  {
    name: 'padding',
    edits: [['app/teas/teas.module.css', 'padding: 16px', 'padding: 24px']],
    pages: { '/teas': 'changed' },
    findings: 1,
    says: /padding 16px → 24px/,
  },
  {
    name: 'thrown',
    edits: [[BASKET, "localStorage.getItem('bags')", "JSON.parse(localStorage.getItem('basket')).bags"]],
    pages: { '/teas/sencha': 'error' },
    findings: 0,
    says: /Next\.js.*Cannot read properties of null/,
  },
  {
    name: 'logged',
    edits: [[BASKET, 'useState();', "useState();\n  useEffect(() => console.error('No basket yet'), []);"]],
    pages: {},
    findings: 0,
  },
];
