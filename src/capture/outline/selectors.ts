// Rewrites a selector so that it matches whatever it could match in some state, and notes which states it needs.
import { specificity, specificityToNumber, type Token, tokenize } from 'parsel-js';
import type { State } from '../../model/exploring.ts';
import type { PlacedNeed, RelaxedSelector, Step } from '../../model/written-rules.ts';

type Relaxed = Pick<RelaxedSelector, 'selector' | 'needs' | 'logic'>;

const ANY_FOCUS: State[] = ['focus', 'click-focus'];

const NEEDS: Record<string, Omit<PlacedNeed, 'path'> | undefined> = {
  ':hover': { states: ['hover'] },
  ':active': { states: ['active'] },
  ':focus': { states: ANY_FOCUS },
  ':focus-visible': { states: ['focus'] },
  ':focus-within': { states: ANY_FOCUS, orInside: true },
  ':checked': { states: ['checked'] },
  ':disabled': { states: ['disabled'] },
  '[disabled]': { states: ['disabled'] },
  ':enabled': { states: ['disabled'], negated: true },
  ':invalid': { states: ['invalid'], orInside: true },
  ':user-invalid': { states: ['invalid'] },
  ':valid': { states: ['invalid'], negated: true, orInside: true },
};

const FIRST_STAND_IN = 0xe100;
const TAKES_SELECTORS = /^(is|where|not|has|host|host-context|-webkit-any)$/;

function split(tokens: Token[]): Token[][] {
  const lists: Token[][] = [[]];
  for (const token of tokens) {
    if (token.type === 'comma') lists.push([]);
    else lists.at(-1)?.push(token);
  }
  return lists;
}

function relaxSimple(token: Token, negated: boolean): Relaxed {
  const { content } = token;
  const need = NEEDS[content];
  if (need) {
    const needs = [{ ...need, negated: negated !== !!need.negated || undefined, path: [] }];
    // Under `:not()`, it must fail for the whole to match.
    return { selector: negated ? ':not(*)' : ':is(*)', needs, logic: content };
  }
  if (token.type !== 'pseudo-class' || !token.argument || !TAKES_SELECTORS.test(token.name))
    return { selector: content, needs: [], logic: '' };
  const { name, argument } = token;
  const inner = split(tokenize(argument)).map((each) =>
    relaxComplex(each, negated !== (name === 'not'), name === 'has'),
  );
  const needs = inner.flatMap((each) => each.needs);
  const logic = inner.map((each) => each.logic).join();
  return {
    selector: `:${name}(${inner.map((each) => each.selector).join()})`,
    needs,
    logic: needs.length ? (name === 'not' ? `:not(${logic})` : inner.length > 1 ? `(${logic})` : logic) : '',
  };
}

function relaxComplex(tokens: Token[], negated: boolean, isInHas = false): Relaxed {
  const whole: Relaxed = { selector: '', needs: [], logic: '' };
  let pending: PlacedNeed[] = [];
  const endCompound = (combinator?: string) => {
    const axis = isInHas ? 'inside' : combinator && (/[+~]/.test(combinator) ? 'sibling' : 'ancestor');
    const steps: Step[] = axis ? [{ axis, selector: whole.selector }] : [];
    whole.needs.push(...pending.map((need) => ({ ...need, path: [...steps, ...need.path] })));
    pending = [];
  };
  for (const token of tokens) {
    if (token.type === 'combinator') endCompound(token.content);
    const { selector, needs, logic } = relaxSimple(token, negated);
    whole.selector += selector;
    whole.logic += logic;
    pending.push(...needs);
  }
  endCompound();
  return whole;
}

const WEIGHTS: Record<string, number> = {
  id: 10_000,
  class: 100,
  attribute: 100,
  'pseudo-class': 100,
  'pseudo-element': 1,
  type: 1,
};

/** Only what has an argument needs the selector parsed again. */
const specificityOf = (tokens: Token[]) =>
  tokens.some((token) => 'argument' in token && token.argument)
    ? specificityToNumber(specificity(tokens.map(({ content }) => content).join('')), 100)
    : tokens.reduce((sum, { type }) => sum + (WEIGHTS[type] ?? 0), 0);

function relax(tokens: Token[]): RelaxedSelector {
  const own = tokens.slice(tokens.findLastIndex(({ type }) => type === 'combinator') + 1);
  let pseudo = '';
  let through: RelaxedSelector['through'];
  const inner: Relaxed[] = [];
  const rest = tokens.map((token): Token => {
    const isHost = own.includes(token) && token.type === 'pseudo-class' && token.name.startsWith('host');
    if (token.type !== 'pseudo-element' && !isHost) return token;
    const { name, argument = '*' } = token as Token & { name: string; argument?: string };
    if (name === 'part') through = { way: name, argument };
    else if (isHost || name === 'slotted') {
      const relaxed = relaxComplex(
        tokenize(name === 'host-context' ? `:is(${argument}, ${argument} *)` : argument),
        false,
      );
      inner.push(relaxed);
      through = { way: isHost ? 'host' : 'slotted', argument: relaxed.selector };
    } else pseudo += `::${name}`;
    return { ...token, type: 'pseudo-class', name: 'is', argument: '*' };
  });
  const parts = [relaxComplex(rest, false), ...inner];
  return {
    selector: parts[0]?.selector ?? '',
    needs: parts.flatMap(({ needs }) => needs),
    logic: parts.map(({ logic }) => logic).join(''),
    pseudo,
    through,
    specificity: specificityOf(tokens),
  };
}

/** The tokenizer trips over escapes, so each is a character of its own meanwhile. */
export function relaxAll(list: string): RelaxedSelector[] {
  const escapes: string[] = [];
  const plain = list.replace(/\\(?:[\da-f]{1,6} ?|.)/gi, (each) =>
    String.fromCharCode(FIRST_STAND_IN + escapes.push(each) - 1),
  );
  const all = split(tokenize(plain)).map(relax);
  const restored = (text: string) =>
    text.replace(/[\ue100-\uf8ff]/g, (each) => escapes[each.charCodeAt(0) - FIRST_STAND_IN] ?? each);
  return escapes.length
    ? JSON.parse(JSON.stringify(all), (_, value) => (typeof value === 'string' ? restored(value) : value))
    : all;
}
