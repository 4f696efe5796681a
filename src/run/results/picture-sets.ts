import type { Report } from '../../model/report.ts';

/** The objects that hold the paths of pictures. */
export const pictureSets = ({ pages, findings }: Pick<Report, 'pages' | 'findings'>): Record<string, string>[] =>
  [
    ...pages.flatMap(({ visual, setAside = [] }) => [visual?.images, ...setAside.map(({ crops }) => crops)]),
    ...findings.map((each) => each.example?.crops),
  ].filter((set) => !!set);
