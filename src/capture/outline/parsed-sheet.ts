// What has been learnt of one stylesheet. The pages of a site share theirs, so each rule is parsed once in a run.
import type { OutlinedDeclaration } from '../../model/exploring.ts';
import type { Candidate, Nesting, RulePath, WrittenSheet } from '../../model/written-rules.ts';
import { classesNamedBy, mayMatch } from './classes.ts';
import { relaxAll } from './selectors.ts';

/** No picture of ours shows these. */
const UNSEEN_PSEUDO = /selection|scrollbar|resizer|highlight|target-text|view-transition|-error|cue/;

export interface ParsedRule {
  selectors: string;
  classes: string[][];
  nesting: Nesting;
  path: RulePath;
  /** Unset until a page may have an element for it. */
  parsed?: ParsedSelector[];
  /** Unset until it has matched one. */
  block?: OutlinedDeclaration[];
}

export interface ParsedSelector {
  rule: ParsedRule;
  /** Unset until it has matched. */
  name?: string;
  classes: string[][];
  candidate: Candidate;
}

function parse(rule: ParsedRule): ParsedSelector[] {
  const { media } = rule.nesting;
  return relaxAll(rule.selectors)
    .filter(({ pseudo }) => !UNSEEN_PSEUDO.test(pseudo))
    .map((relaxed) => ({
      rule,
      classes: classesNamedBy(relaxed.selector),
      candidate: { ...relaxed, media },
    }));
}

export class ParsedSheet {
  readonly nestings: Nesting[];
  readonly code?: string;
  readonly unread: string[];
  private readonly rules: ParsedRule[];

  constructor({ nestings, rules, unread, code }: WrittenSheet) {
    [this.nestings, this.unread, this.code] = [nestings, unread, code];
    this.rules = rules.map(([selectors, nesting, path]) => ({
      selectors,
      classes: classesNamedBy(selectors),
      nesting: nestings[nesting] as Nesting,
      path,
    }));
  }

  /** Those that may match on a page with these classes, in the order in which they are written. */
  selectorsFor(classes: Set<string>, unparsed: string[]): ParsedSelector[] {
    const found: ParsedSelector[] = [];
    for (const rule of this.rules) {
      if (!mayMatch(rule.classes, classes)) continue;
      try {
        rule.parsed ??= parse(rule);
        found.push(...rule.parsed.filter((selector) => mayMatch(selector.classes, classes)));
      } catch {
        unparsed.push(rule.selectors);
      }
    }
    return found;
  }
}
