// `retry-from`: finds the pages that an earlier run need not be asked about again.

import { MASK } from '../../config/access/url-secrets.ts';
import { readReport } from '../../config/files/report-file.ts';
import { shownPath } from '../../config/files/text-file.ts';
import type { Plan } from '../../config/plan.ts';
import { actionsDigest, differingOptions } from '../../config/shard.ts';
import { InputError } from '../../model/input-error.ts';
import { isSamePattern, PATTERN_OPTIONS, type Pattern, patternsOf } from '../../model/patterns.ts';
import type { PageResult, RunInfo } from '../../model/report.ts';
import type { Target } from '../../model/target.ts';
import type { PageOutcome } from '../page/context.ts';

/** The options that one changes to mend a failing page. */
const REMEDIES = [...PATTERN_OPTIONS, 'block', 'trackers', 'allow-requests', 'max-diff-ratio', 'explore', 'pages'];

const keyOf = ({ production, test, viewport, state }: Pick<PageResult, 'production' | 'test' | 'viewport' | 'state'>) =>
  JSON.stringify([production, test, viewport, state]);

const isIn = (patterns: Pattern[]) => (pattern: Pattern) => patterns.some((each) => isSamePattern(each, pattern));

const patternsAsReported = (target: Target, { redact }: Plan) =>
  patternsOf(target).map(({ option, value }) => ({ option, value: redact(value) }));

function hidesAsMuch({ setAside = [], patterns }: PageResult, now: Pattern[]): boolean {
  // A report from before `patterns` knows only `ignore`.
  const earlier =
    patterns ??
    setAside.flatMap(({ reason, selector = '' }) =>
      reason === 'ignored' ? [{ option: 'ignore' as const, value: selector, matched: true }] : [],
    );
  const hid = earlier.filter(({ option, value, matched }) =>
    option === 'ignore' ? setAside.some(({ reason, selector }) => reason === 'ignored' && selector === value) : matched,
  );
  // One more `scope` selector compares more.
  return hid.every(isIn(now)) && now.filter(({ option }) => option === 'scope').every(isIn(earlier));
}

/** Tells, page by page, whether the earlier run hid nothing that this one would compare. */
function stillHidden({ options: earlier = {} }: RunInfo, options: Record<string, string>, plan: Plan) {
  const remedied = differingOptions(earlier, options).filter((name) => name !== 'max-diff-ratio');
  // A report without this does not say what was hidden on which page.
  if (earlier.blocked === undefined) return () => remedied.length === 0;
  const blocksAsMuch = earlier.blocked.split(' ').every((each) => options.blocked?.includes(each));
  return (page: PageResult, target: Target) =>
    blocksAsMuch && page.actions === actionsDigest(target, plan) && hidesAsMuch(page, patternsAsReported(target, plan));
}

/** The earlier results that stand, by index. Only a page without any finding has one: it needs no picture either. */
export function carriedPages(
  plan: Plan,
  targets: Map<number, Target>,
  options: Record<string, string>,
): Map<number, PageOutcome['result']> {
  const { settings, redact, listedOnlyBy } = plan;
  const folder = settings['retry-from'];
  if (!folder) return new Map();
  const { run, pages, findings, markup = [] } = readReport(folder, "Give `retry-from` an earlier run's folder.");
  const [other] = differingOptions(run.options, options).filter((name) => !REMEDIES.includes(name));
  if (other) {
    throw new InputError(
      `The run in ${shownPath(folder)} had another \`${other}\`, so what was the same there may not be now. Repeat its options, or leave \`retry-from\` out.`,
    );
  }

  const earlier = new Map(pages.map((page) => [keyOf(page), page]));
  const withFindings = new Set(
    [...findings, ...markup.filter(({ kind }) => kind !== 'noindex')].flatMap((finding) => finding.pages),
  );
  // Pages whose URLs differ only in a masked secret share a key, and then one in doubt speaks for all.
  for (const [index, page] of pages.entries()) {
    if (page.status !== 'same' || withFindings.has(index) || page.visual?.images) earlier.delete(keyOf(page));
  }

  const carried = new Map<number, PageOutcome['result']>();
  const mayExploreMore = differingOptions(run.options, options).some((name) => name === 'explore' || name === 'pages');
  const isStillHidden = stillHidden(run, options, plan);
  for (const [index, target] of targets) {
    const { production, test, viewport, state, maxDiffRatio, checkpoint } = target;
    if (checkpoint) continue;
    const named = state === 'default' ? state : redact(state);
    const page = earlier.get(
      keyOf({ production: redact(production), test: redact(test), viewport: viewport.name, state: named }),
    );
    if (
      !page ||
      listedOnlyBy.has(production) ||
      settings.folders?.onlyIn.has(production) ||
      (page.visual?.diffRatio ?? 0) > maxDiffRatio
    )
      continue;
    if (!isStillHidden(page, target)) continue;
    // A report from before exploring says nothing of it, and stands while the options do.
    const isExplored = (part: string) => page.explored?.parts.includes(part) ?? !mayExploreMore;
    if (!(target.explore ?? []).every(isExplored)) continue;
    if (page.skipsMarkup && target.markup !== 'off') continue;
    const { noindex, skipsMarkup } = page;
    const { lang, landed, content, visual, noise, explored, actions, notes, carriedFrom = run.startedAt } = page;
    // Where it landed is judged anew, which a masked address does not allow.
    if (Object.values(landed ?? {}).some((url) => url.includes(MASK) || !URL.canParse(url))) continue;
    // The crops stay in the earlier folder.
    const setAside = page.setAside?.map(({ crops, ...entry }) => entry);
    const patterns = page.patterns?.filter(isIn(patternsAsReported(target, plan)));
    carried.set(index, {
      status: 'same',
      carriedFrom,
      lang,
      landed,
      content,
      visual,
      setAside,
      noise,
      patterns,
      explored,
      actions,
      notes,
      noindex,
      skipsMarkup,
    });
  }
  return carried;
}
