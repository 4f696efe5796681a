import type { Report, Status } from '../model/report.ts';

export type Parts = Pick<Report, 'pages' | 'journeys' | 'clarity'>;

const AS_PAGE = { passed: 'same', warning: 'same', skipped: 'same', failed: 'changed', error: 'error' } as const;

/** What each page, journey and gating clarity check adds to the verdict. */
export const statusesOf = ({ pages, journeys = [], clarity }: Parts): Status[] => [
  ...pages.map(({ status }) => status),
  ...[...journeys, ...(clarity?.gates ? clarity.checks : [])].map(({ status }) => AS_PAGE[status]),
];

export function verdictOf(parts: Parts): Status {
  const statuses = statusesOf(parts);
  return (['error', 'changed'] as const).find((status) => statuses.includes(status)) ?? 'same';
}
