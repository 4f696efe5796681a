import type { Finding } from './report.ts';

/** The findings that are judged and accepted. One that joins several is only a way of telling them. */
export const membersOf = (finding: Finding): Finding[] => finding.members ?? [finding];
