// Collects what each page came to, and tells it as it may leave the run.
import { groupFindings } from '../findings/group.ts';
import type { Finding, PageResult, Report, Status } from '../model/report.ts';
import type { Target } from '../model/target.ts';
import type { PageOutcome } from './compare-page.ts';
import { Landings } from './landings.ts';

/** Our own words and file names. A short secret may occur in them by chance, and hiding it would break the report. */
const OURS = new Set(['status', 'side', 'kind', 'id', 'viewport', 'images', 'crops']);

const verdictOf = (pages: PageResult[]): Status =>
  (['error', 'changed'] as const).find((status) => pages.some((page) => page.status === status)) ?? 'same';

const entryFor = ({ production, test, viewport, state }: Target) => ({
  production,
  test,
  viewport: viewport.name,
  state,
});

export class Results {
  private readonly finished = new Map<number, { page: PageResult; findings: Finding[] }>();
  private readonly landings = new Landings();

  constructor(
    private readonly targets: Target[],
    private readonly redact: (text: string) => string,
  ) {}

  get count() {
    return this.finished.size;
  }

  /** Returns the page as it stands now; later pages may still show that it went astray. */
  add(index: number, target: Target, { result, findings }: PageOutcome): PageResult {
    const page = { ...entryFor(target), ...result };
    this.finished.set(index, { page, findings });
    this.landings.add(page);
    return this.withoutSecrets(this.landings.judge(page));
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
    return {
      schemaVersion: 1,
      verdict: verdictOf(pages),
      run,
      pages: this.withoutSecrets(pages),
      findings: this.withoutSecrets(groupFindings(findings)),
    };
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
