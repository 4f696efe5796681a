// Collects what each page came to, and tells it as it may leave the run.
import { applyKnown, Ledger, NOTHING_KNOWN } from '../findings/accepted.ts';
import { groupFindings } from '../findings/group.ts';
import type { Known } from '../model/acceptance.ts';
import { pageKeys } from '../model/page-key.ts';
import type { Finding, PageResult, Report } from '../model/report.ts';
import type { Target } from '../model/target.ts';
import type { PageOutcome } from './compare-page.ts';
import { Landings } from './landings.ts';

/** Our own words and file names. A short secret may occur in them by chance, and hiding it would break the report. */
const OURS = new Set(['status', 'side', 'kind', 'id', 'viewport', 'images', 'crops']);

const entryFor = ({ production, test, viewport, state }: Target) => ({
  production,
  test,
  viewport: viewport.name,
  state,
});

/** Grouping keeps one sighting's breakage, but an acceptance must know that of each page. */
function withBrokenPages(findings: Finding[], sightings: Finding[]): Finding[] {
  const broken = new Map<string, NonNullable<Finding['brokenOn']>>();
  for (const { id, breakage = [], pages } of sightings) {
    for (const kind of new Set(breakage.map((each) => each.kind))) {
      const kinds = broken.get(id) ?? {};
      broken.set(id, { ...kinds, [kind]: [...(kinds[kind] ?? []), ...pages] });
    }
  }
  return findings.map((finding) => ({ ...finding, brokenOn: broken.get(finding.id) }));
}

export class Results {
  private readonly finished = new Map<number, { page: PageResult; findings: Finding[] }>();
  private readonly landings = new Landings();
  private readonly ledger: Ledger;
  private readonly keys: string[];

  constructor(
    private readonly targets: Target[],
    private readonly redact: (text: string) => string,
    private readonly known: Known = NOTHING_KNOWN,
  ) {
    this.ledger = new Ledger(known);
    this.keys = pageKeys(this.withoutSecrets(targets.map(entryFor)));
  }

  get count() {
    return this.finished.size;
  }

  /** Returns the page as it stands now; later pages may still show that it went astray. */
  add(index: number, target: Target, { result, findings }: PageOutcome): PageResult {
    const page = { ...entryFor(target), ...result };
    this.finished.set(index, { page, findings });
    this.landings.add(page);
    const alone = {
      pages: [this.withoutSecrets(this.landings.judge(page))],
      findings: findings.map((finding) => ({ ...finding, pages: [0] })),
    };
    return this.ledger.judge(alone, this.keys.slice(index, index + 1)).pages[0] as PageResult;
  }

  /** `unfinished` is the error of the pages that have no result. */
  report(run: Report['run'], unfinished: string): Report {
    const pages = this.targets.map((target, index): PageResult => {
      const page = this.finished.get(index)?.page;
      if (page) return this.landings.judge(page);
      return { ...entryFor(target), status: 'error', error: { side: 'both', message: unfinished } };
    });
    const findings = pages.flatMap(({ status }, index) =>
      status === 'error' ? [] : (this.finished.get(index)?.findings ?? []),
    );
    const found = { pages, findings: withBrokenPages(groupFindings(findings), findings) };
    return applyKnown({ run, ...this.withoutSecrets(found) }, this.known);
  }

  private withoutSecrets<T>(value: T): T {
    if (typeof value === 'string') return this.redact(value) as T;
    if (Array.isArray(value)) return value.map((item) => this.withoutSecrets(item)) as T;
    if (typeof value !== 'object' || value === null) return value;
    const isOurs = (key: string, item: unknown) => OURS.has(key) || (key === 'state' && item === 'default');
    const entries = Object.entries(value).map(([key, item]) => [
      key,
      isOurs(key, item) ? item : this.withoutSecrets(item),
    ]);
    return Object.fromEntries(entries);
  }
}
