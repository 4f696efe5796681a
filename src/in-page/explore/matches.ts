// Finds which selectors match each element, in any state and under any media.
import type { OutlinedDeclaration, OutlinedElement } from '../../model/exploring.ts';
import type { Candidate } from '../../model/written-rules.ts';
import { digest } from '../digest.ts';
import { isForced } from '../overrides.ts';
import type { Root } from '../tree.ts';
import { declarationsOf } from './declarations.ts';
import type { Listed } from './elements.ts';
import { subjectsOf, triggerOf } from './subjects.ts';

const OF_FIELDS = /-webkit-|-moz-|placeholder|file-selector|picker|slider/;

/** The indexes of a tree, a stylesheet and one of its candidates. They are -1 for a `style` attribute. */
export interface Matched {
  root: number;
  sheet: number;
  candidate: number;
  attribute?: OutlinedDeclaration[];
}

export class Matches {
  /** By the number of the rule that each becomes. */
  readonly matched: Matched[] = [];
  /** Those that no query takes. */
  readonly refused: Matched[] = [];
  readonly media = new Set<string>();
  readonly byElement: { rules: number[]; triggers?: OutlinedElement['triggers'] }[];
  private readonly indexes = new Map<Element, number>();
  private readonly attributes = new Map<string, number>();

  constructor(listed: Listed[]) {
    this.byElement = listed.map(({ element }, index) => {
      this.indexes.set(element, index);
      return { rules: [] };
    });
  }

  add(root: Root, candidate: Candidate, match: Matched) {
    try {
      const subjects = subjectsOf(root, candidate);
      if (subjects.length) this.addSubjects(subjects, candidate, match);
    } catch {
      this.refused.push(match);
    }
  }

  addAttribute(element: Element, index: number) {
    const text = element.getAttribute('style');
    if (text === null || !('style' in element)) return;
    const attribute = declarationsOf((element as HTMLElement).style, digest(text), (name) => isForced(element, name));
    const key = JSON.stringify(attribute);
    if (!this.attributes.has(key))
      this.attributes.set(key, this.matched.push({ root: -1, sheet: -1, candidate: -1, attribute }) - 1);
    this.byElement[index]?.rules.push(this.attributes.get(key) ?? 0);
  }

  private addSubjects(subjects: ArrayLike<Element>, { pseudo, needs, logic, media }: Candidate, match: Matched) {
    const isOfField = OF_FIELDS.test(pseudo);
    let rule: number | undefined;
    for (let i = 0, count = subjects.length; i < count; i++) {
      const subject = subjects[i] as Element;
      const index = this.indexes.get(subject) ?? -1;
      const own = this.byElement[index];
      if (!own || (isOfField && !subject.matches('input, textarea, select, progress, meter'))) continue;
      const triggers = needs.length
        ? needs.map((need) => this.indexes.get(triggerOf(subject, need) as Element) ?? -1)
        : undefined;
      // Where the needs are alternatives, one that cannot be met leaves the others.
      if (triggers && !logic.includes(',') && needs.some(({ negated }, n) => !negated && triggers[n] === -1)) continue;
      rule ??= this.matched.push(match) - 1;
      own.rules.push(rule);
      if (triggers?.some((trigger) => trigger !== index)) own.triggers = { ...own.triggers, [rule]: triggers };
    }
    if (rule !== undefined) for (const query of media) this.media.add(query);
  }
}
