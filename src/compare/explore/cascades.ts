// What each element's rules come to under each sample of media, with variables put in.

import { type Outline, type OutlinedRule, UNREADABLE } from '../../model/exploring.ts';
import { groupBy } from '../../model/group-by.ts';
import { numberIn } from '../../model/number-in.ts';
import { INNERMOST_VARIABLE, LONGEST_VALUE, MAX_VARIABLE_DEPTH } from '../../model/variables.ts';
import type { Mask, Samples } from './samples.ts';
import { spelled } from './spelling.ts';

/** Marks a value that a state of some element changes through a variable. */
export const BY_STATE = '⟨';

export interface Entry {
  value: string;
  important: boolean;
  /** Index into the outline's rules. */
  index: number;
  rule: OutlinedRule;
  mask: Mask;
  /** The states and container queries that it needs. Empty if there are none. */
  guard: string;
  /** Its pseudo-element and property, with a space between. */
  key: string;
  /** Equal on the two sides if it is written alike and holds alike. */
  signature: string;
}

/** The declarations that elements of one kind have. */
export interface Declared {
  /** By their key. The strongest is first. */
  entries: Map<string, Entry[]>;
  signatures: Map<string, string>;
  /** Equal on the two sides if the variables are. */
  variablesId?: number;
  /** What no sample of media reaches, each with its query. */
  unreached: Map<string, string>;
}

/** The variables that an element has and inherits. */
export interface Scope {
  id: number;
  declared: Declared;
  outer?: Scope;
  /** Where a variable is set that is not set at rest, or the other way round. */
  masks: Mask[];
  values: Map<string, string | undefined>;
}

export class Ids {
  private readonly known = new Map<string, number>();

  of(text: string): number {
    return numberIn(this.known, text) + 1;
  }
}

const byStrength = (a: Entry, b: Entry) =>
  Number(b.important) - Number(a.important) ||
  (b.rule.layer - a.rule.layer) * (a.important && Math.max(a.rule.layer, b.rule.layer) <= 1 ? -1 : 1) ||
  b.rule.specificity - a.rule.specificity ||
  b.index - a.index;

/** Those that can win under the sample: any that need a state, down to the first that needs none. */
export function contenders(entries: Entry[] = [], sample: number): Entry[] {
  const active = entries.filter(({ mask }) => mask[sample] === '1');
  const sure = active.findIndex(({ guard }) => !guard);
  return sure < 0 ? active : active.slice(0, sure + 1);
}

/** Nothing below one that always holds can win. */
function signatureOf(entries: Entry[]): string {
  if (entries.length === 1) return entries[0]?.signature ?? '';
  const able = entries.slice(0, entries.findIndex(({ mask, guard }) => !guard && !mask.includes('0')) + 1 || undefined);
  return [...new Set(able.map(({ signature }) => signature))].join('\n');
}

export class Cascades {
  readonly scopes: Scope[] = [];
  private readonly kinds = new Map<number, Declared>();
  private readonly entriesByRule = new Map<number, Entry[]>();
  private readonly spellings = new Map<string, string>();

  /** The two sides share `ids`. `told` are the variables whose change at rest has a finding. */
  constructor(
    readonly outline: Outline,
    private readonly samples: Samples,
    private readonly ids: Ids,
    private readonly told: Set<string>,
  ) {
    const known = new Map<number, Scope>();
    for (const [index, { parent }] of outline.elements.entries()) {
      const [declared, outer] = [this.declaredOn(index), this.scopes[parent]];
      const id = outer && !declared.variablesId ? outer.id : ids.of(`scope ${outer?.id} ${declared.variablesId}`);
      const scope = known.get(id) ?? { id, declared, outer, masks: this.masksOf(declared, outer), values: new Map() };
      known.set(id, scope);
      this.scopes.push(scope);
    }
  }

  declaredOn(element: number | undefined): Declared {
    const kind = this.outline.elements[element ?? -1]?.kind ?? -1;
    const declared = this.kinds.get(kind) ?? this.declare(this.outline.kinds[kind] ?? []);
    this.kinds.set(kind, declared);
    return declared;
  }

  resolved(property: string, { value }: Entry, scope: Scope | undefined, sample: number): string {
    // Nobody knows which variables it uses, so it may be another value wherever any of them is.
    if (value.startsWith(UNREADABLE))
      return `${value} ${scope?.id} ${scope?.masks.map((mask) => mask[sample]).join('')}`;
    return this.spelled(property, this.substituted(value, scope, sample, 0));
  }

  private masksOf({ entries }: Declared, outer?: Scope): Mask[] {
    const own = [...entries].flatMap(([key, list]) => (key.includes(' --') ? list.map(({ mask }) => mask) : []));
    return [...new Set([...(outer?.masks ?? []), ...own.filter((mask) => mask.includes('0'))])];
  }

  private spelled(property: string, value: string): string {
    const key = `${property === 'font-weight'}${value}`;
    const text = this.spellings.get(key) ?? spelled(property, value);
    this.spellings.set(key, text);
    return text;
  }

  private substituted(value: string, scope: Scope | undefined, sample: number, depth: number): string {
    let text = value;
    for (let round = depth; round < MAX_VARIABLE_DEPTH && text.includes('var(') && text.length < LONGEST_VALUE; round++)
      text = text.replace(INNERMOST_VARIABLE, (_, name: string, fallback = '') => {
        const own = this.variable(name, scope, sample, round + 1);
        const isTold = this.told.has(name) && own === this.variable(name, scope, 0, round + 1);
        return isTold ? name : (own ?? fallback);
      });
    return text;
  }

  private variable(name: string, scope: Scope | undefined, sample: number, depth: number): string | undefined {
    if (!scope) return undefined;
    const key = `${scope.masks.length ? sample : 0}${name}`;
    if (scope.values.has(key)) return scope.values.get(key);
    const { entries } = scope.declared;
    const own = contenders(
      ['', '::before', '::after'].flatMap((pseudo) => entries.get(`${pseudo} ${name}`) ?? []),
      sample,
    );
    const values = own.map(({ value, guard }) => {
      const text = this.substituted(value, scope, sample, depth);
      return guard ? `${BY_STATE}${guard} ${text}` : text;
    });
    const inherited = own.at(-1)?.guard === '' ? undefined : this.variable(name, scope.outer, sample, depth);
    const value = own.length ? [...values, inherited].join('') : inherited;
    scope.values.set(key, value === 'initial' ? undefined : value);
    return scope.values.get(key);
  }

  private entriesOf(index: number): Entry[] {
    const known = this.entriesByRule.get(index);
    if (known) return known;
    const rule = this.outline.rules[index] as OutlinedRule;
    const mask = this.samples.maskOf(rule.media);
    const guard = rule.logic + rule.containers.join();
    const entries = (this.outline.blocks[rule.block] ?? []).map(([property, value, important = false]): Entry => {
      const variables = value.match(/--[^\s,)]+/g) ?? '';
      const signature = `${this.ids.of(mask)} ${guard} ${variables} ${this.spelled(property, value)}`;
      return { value, important, index, rule, mask, guard, key: `${rule.pseudo} ${property}`, signature };
    });
    this.entriesByRule.set(index, entries);
    return entries;
  }

  private declare(indexes: number[]): Declared {
    const all = indexes.flatMap((index) => this.entriesOf(index));
    const isReached = ({ mask }: Entry) => mask.includes('1');
    const entries = groupBy(all.filter(isReached), ({ key }) => key);
    const signatures = new Map([...entries].map(([key, list]) => [key, signatureOf(list.sort(byStrength))]));
    const variables = [...signatures].filter(([key]) => key.includes(' --')).map((pair) => pair.join(' '));
    const unreached = all
      .filter((entry) => !isReached(entry))
      .map(({ rule: { media }, key, signature }) => [`${media} ${key} ${signature}`, media.join(' and ')] as const);
    return {
      entries,
      signatures,
      unreached: new Map(unreached),
      variablesId: variables.length ? this.ids.of(variables.sort().join('\n')) : undefined,
    };
  }
}
