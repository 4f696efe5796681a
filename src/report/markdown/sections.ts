// The tables of the comment and the job summary, before they are cut to fit.

import type { Size } from '../../model/geometry.ts';
import type { Finding, Note, PageResult, Report } from '../../model/report.ts';
import { markupLines } from '../markup.ts';
import { ignoreLines, redirectsOf, sided, sortNotes } from '../remarks.ts';
import { errorGroups, type Group, kindLabel, noiseGroups, pageLabels, sortFindings } from '../tally.ts';
import { findingDescriber } from './finding.ts';
import { code, codeBlock, link, prose, unbroken } from './text.ts';
import { type MarkdownWords, markdownWordsOf } from './words.ts';

export interface Section {
  /** If set, the table is folded under this line. */
  fold?: string;
  header: string[];
  /** Each is written only if it is shown. */
  rows: Row[];
  /** Paragraphs to follow the table. */
  after?: string;
}

export interface Accepting {
  /** The comment that accepts a finding or a missing page, by its id. */
  texts: Map<string, string>;
  /** The ids that a comment accepted when they had other pages or other breakage. */
  outgrown: Set<string>;
}

type Row = () => string[];

const PAGES_NAMED = 3;

export function sections(report: Report, accepting?: Accepting) {
  const words = markdownWordsOf(report);
  const labels = pageLabels(report);
  const pageLink = (index: number) => link(code(labels[index] ?? '', 80), report.pages[index]?.test ?? '');
  const where = (pages: number[]) =>
    pages.length <= PAGES_NAMED
      ? pages.map(pageLink).join('<br>')
      : `**${words.pages(pages.length)}**<br>${pageLink(pages[0] ?? 0)} ${words.morePages(pages.length - 1)}`;
  const folded = (title: (count: number) => string, header: string[], rows: Row[]): Section => ({
    fold: title(rows.length),
    header,
    rows,
  });
  const describe = findingDescriber(report);
  const findingHeader = ['', words.whatChanged, words.where];
  const sorted = sortFindings(report);
  const findingRows = (findings: Finding[], remark: (finding: Finding) => string) =>
    findings.map((finding) => () => [
      unbroken(prose(kindLabel(finding.kind, words))),
      describe(finding) + remark(finding),
      where(finding.pages),
    ]);
  const small = (text: string) => `<br><sub>${text}</sub>`;
  const toAccept = (id = '') => {
    const text = accepting?.texts.get(id);
    return text ? (accepting?.outgrown.has(id) ? small(words.outgrown) : '') + small(code(text)) : '';
  };
  const whyOpen = ({ id, brokeSinceOn }: Finding) =>
    (brokeSinceOn ? small(words.brokeSince(brokeSinceOn.length)) : '') + toAccept(id);
  const whyAccepted = ({ reason }: Finding) => (reason ? small(words.acceptedFor(prose(reason, 200))) : '');
  // Pages that share a message may each be missing under an id of their own.
  const toAcceptMissing = (pages: number[]) =>
    [...new Set(pages.map((index) => report.pages[index]?.error?.id))].slice(0, PAGES_NAMED).map(toAccept).join('');
  const notes = sortNotes(report);
  const noteRow = (note: Group<Note>) => () => [prose(sided(note, words)), where(note.pages)];
  const routineRow = (note: Group<Note>) => () => [prose(note.message), words.pages(note.pages.length)];
  const paste = ignoreLines(report);

  return {
    findings: { header: findingHeader, rows: findingRows(sorted.failing, whyOpen) },
    errors: {
      header: [words.whyNotCompared, words.where],
      rows: errorGroups(report).map(({ message, pages }) => () => [
        prose(message) + toAcceptMissing(pages),
        where(pages),
      ]),
    },
    markup: {
      ...folded(
        words.markupCount,
        [words.whatChanged, words.where],
        markupLines(report).map(({ summary, pages }) => () => [prose(summary), where(pages)]),
      ),
      after: words.markupAdvice,
    },
    accepted: folded(words.acceptedChanges, findingHeader, findingRows(sorted.accepted, whyAccepted)),
    already: folded(
      words.alreadyCount,
      findingHeader,
      findingRows(sorted.alreadyDifferent, () => ''),
    ),
    stale: {
      ...folded(
        words.staleCount,
        [words.stale, words.where],
        (report.stale ?? []).map(({ id, summary = '', pages }) => () => [
          `${code(id)} ${prose(summary, 200)}`,
          pages.length > PAGES_NAMED ? words.pages(pages.length) : pages.map((key) => code(key, 80)).join('<br>'),
        ]),
      ),
      after: `${words.toPrune} ${code('pageparity accept --prune')}`,
    },
    notes: folded(
      words.noteCount,
      [words.note, words.where],
      [...notes.others.map(noteRow), ...notes.warnings.map(noteRow), ...notes.routine.map(routineRow)],
    ),
    blocked: folded(words.blockedCount, [words.request, words.where], notes.blocked.map(noteRow)),
    redirects: folded(
      words.redirectedCount,
      [words.page, words.landing],
      report.pages.flatMap((page, index) => {
        const told = redirectsOf(page).map(({ side, place }) => `${words.landedOn[side]} ${code(place)}`);
        return told.length ? [() => [pageLink(index), told.join('<br>')]] : [];
      }),
    ),
    noise: {
      ...folded(
        words.noiseSetAside,
        [words.element, words.where],
        noiseGroups(report).map(({ selector, pages }) => () => [code(selector, 300), where(pages)]),
      ),
      after: paste.length ? `${words.toSkipNoise}\n\n${codeBlock(paste.join('\n'), 10_000)}` : undefined,
    },
    pages: folded(
      words.pagesThatDiffer,
      [words.page, words.result, words.detail],
      report.pages.flatMap((page, index) =>
        page.status === 'same' ? [] : [() => [pageLink(index), words.status[page.status], detail(page, words)]],
      ),
    ),
  } satisfies Record<string, Section>;
}

function detail({ error, content, visual }: PageResult, words: MarkdownWords): string {
  if (error) return prose(error.message, 160);
  const size = ({ width, height }: Size) => `${width}×${height}`;
  const [production, test] = visual ? [size(visual.sizes.production), size(visual.sizes.test)] : [];
  return [
    content?.changes.length && words.textChanges(content.changes.length),
    visual?.diffPixels && words.pixels(visual.diffPixels),
    production && test && production !== test && words.sizeChange(production, test),
  ]
    .filter(Boolean)
    .join(words.comma);
}
