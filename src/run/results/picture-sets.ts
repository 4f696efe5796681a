import { membersOf } from '../../model/members.ts';
import type { Report } from '../../model/report.ts';

/** The objects that hold the paths of pictures, each once: an edit shares its crops with one of its members. */
export const pictureSets = ({ pages, findings }: Pick<Report, 'pages' | 'findings'>): Record<string, string>[] =>
  [
    ...new Set([
      ...pages.flatMap(({ visual, setAside = [] }) => [visual?.images, ...setAside.map(({ crops }) => crops)]),
      ...findings.flatMap((each) => [each, ...membersOf(each)]).map((each) => each.example?.crops),
    ]),
  ].filter((set) => !!set);
