import type { Finding, FindingKind } from '../model/report.ts';

const MOST_SERIOUS_FIRST: FindingKind[] = [
  'number',
  'redirect',
  'step',
  'removed',
  'text',
  'added',
  'form',
  'link',
  'title',
  'image',
  'font',
  'style',
  'canvas',
  'moved',
  'visual',
];

/** Joins findings that share an id. The order does not depend on which page finished first. */
export function groupFindings(findings: Finding[]): Finding[] {
  const byId = new Map<string, Finding>();
  for (const finding of findings.toSorted((a, b) => (a.pages[0] ?? 0) - (b.pages[0] ?? 0))) {
    const known = byId.get(finding.id) ?? { ...finding, pages: [] };
    byId.set(finding.id, known);
    known.pages.push(...finding.pages);
    known.example ??= finding.example;
  }
  const rank = ({ kind }: Finding) => MOST_SERIOUS_FIRST.indexOf(kind);
  return [...byId.values()]
    .map((finding) => ({ ...finding, pages: [...new Set(finding.pages)].sort((a, b) => a - b) }))
    .sort((a, b) => rank(a) - rank(b) || b.pages.length - a.pages.length);
}
