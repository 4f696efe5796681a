// Edits to rules that apply only in a state or under a media query. Each carries a `trial` for its judge.
import { isReadable, mediumOf, probeOf, statesOf } from '../conditions.mjs';
import { pickDeclaration, withoutDeclaration, withValue } from './styles.mjs';
import { growLength, respellColour, shiftColour, swapKeyword } from './values.mjs';

const UNITLESS = /^(opacity|order|flex(-grow|-shrink)?)$/;

const isConditional = (rule) => mediumOf(rule) || statesOf(rule).length > 0;
const isPlain = ({ property }) => !/^(-|transition|animation|cursor|pointer-events|page-break|z-index)/.test(property);

const allRules = ({ rules, unusedRules }) => [...rules, ...unusedRules].filter(isReadable);

/** The selectors to ask the browser about: `live` lists those of them that match something shown. */
export const subjectsOf = (material) => [
  ...new Set(allRules(material).flatMap(({ selectors }) => selectors.map((selector) => probeOf(selector).subject))),
];

function liveRules(material, accepts) {
  const isLive = (selector) => material.live.has(probeOf(selector).subject);
  return allRules(material).filter((rule) => accepts(rule) && rule.selectors.some(isLive));
}

function withTrial(edit, rule, property) {
  const medium = mediumOf(rule);
  const states = statesOf(rule);
  const needsState = rule.selectors.every((selector) => probeOf(selector).steps.length);
  const required = medium && !needsState ? [...states, medium] : states;
  const conditions = property === 'cursor' ? ['cursor'] : required;
  return {
    ...edit,
    description: rule.media ? `@media ${rule.media.query} { ${edit.description} }` : edit.description,
    cause: { ...edit.cause, conditions },
    trial: { selectors: rule.selectors, properties: [property], medium, query: rule.media?.query },
  };
}

/** As at rest, half of the colours and lengths change slightly. */
function editDeclaration(rules, accepts, random) {
  const found = pickDeclaration(rules, accepts, random);
  if (!found) return undefined;
  const { declaration } = found;
  const slight = random.below(2) === 0;
  const values = [
    shiftColour(declaration.value, slight ? 3 : 70),
    UNITLESS.test(declaration.property) ? undefined : growLength(declaration, slight ? 1 : 6, random),
    swapKeyword(declaration),
  ];
  const next = random.below(4) ? random.pick(values.filter(Boolean)) : undefined;
  return withTrial(next ? withValue(found, next) : withoutDeclaration(found), found.rule, declaration.property);
}

export const inState = (state) => (material, random) => {
  const isLiveInState = (selector) => {
    const { subject, steps } = probeOf(selector);
    // Only a form control can be disabled, whatever else has its class.
    const canEnter = state !== 'disabled' || material.liveControls.has(subject);
    return steps.some((step) => step.state === state) && material.live.has(subject) && canEnter;
  };
  return editDeclaration(
    allRules(material).filter(({ selectors }) => selectors.some(isLiveInState)),
    isPlain,
    random,
  );
};

const under = (medium, accepts) => (material, random) =>
  editDeclaration(
    liveRules(material, (rule) => mediumOf(rule) === medium && !statesOf(rule).length),
    accepts,
    random,
  );

export const width = under('width', isPlain);
export const print = under('print', isPlain);
export const motion = under('motion', ({ property }) => /^(transition|animation)/.test(property));

export function cursor(material, random) {
  const found = pickDeclaration(
    liveRules(material, () => true),
    ({ property }) => property === 'cursor',
    random,
  );
  return found && withTrial(withValue(found, random.pick(['text', 'not-allowed', 'wait'])), found.rule, 'cursor');
}

export function breakpoint(material, random) {
  const { file, media } = random.pick(liveRules(material, (rule) => mediumOf(rule) === 'width')) ?? {};
  const found = media && /[\d.]+(?=px)/.exec(media.query);
  if (!found) return undefined;
  const shift = random.pick([-64, -16, 16, 64]);
  const [before, after] = [Number(found[0]), Number((Number(found[0]) + shift).toFixed(2))];
  const query = media.query.replace(found[0], after);
  const rules = liveRules(material, (rule) => rule.file === file && rule.media?.start === media.start);
  const selectors = rules.flatMap((rule) => rule.selectors);
  return {
    change: { file, start: media.start, end: media.end, text: `@media ${query}` },
    description: `@media ${media.query} → ${query} around ${selectors[0]}`,
    cause: { selectors, breakpoints: [before, after], conditions: ['width'] },
    trial: {
      selectors,
      properties: [...new Set(rules.flatMap(({ declarations }) => declarations.map(({ property }) => property)))],
      widths: [Math.round(before + shift / 2)],
      partial: true,
    },
  };
}

/** For a condition that the sites have no rule for: both sides get one, and its colour differs. */
export const added = (selectors, property, query) => (material, random) => {
  const { file } = material.rules.at(-1);
  const rule = { selectors: [random.pick(selectors)], media: query && { query } };
  const before = random.pick(['#1b6ec2', '#c2571b', '#3a8f4d']);
  const after = shiftColour(before, random.pick([3, 70]));
  const end = material.read(file).toString().length;
  const appending = (colour) => {
    const text = `${rule.selectors[0]} { ${property}: ${colour} !important }`;
    return { file, start: end, end, text: query ? `\n@media ${query} { ${text} }` : `\n${text}` };
  };
  const edit = {
    base: appending(before),
    change: appending(after),
    description: `${rule.selectors[0]} { ${property}: ${before} → ${after} }, a rule given to both sides`,
    cause: { selectors: rule.selectors, property },
  };
  return withTrial(edit, rule, property);
};

/** A respelt colour, or an edit to a rule that matches nothing shown. The judge still checks each one. */
export function inert(material, random) {
  const live = new Set(liveRules(material, isConditional));
  if (random.below(2)) {
    const unmatched = allRules(material).filter((rule) => isConditional(rule) && !live.has(rule));
    return editDeclaration(unmatched, isPlain, random);
  }
  const found = pickDeclaration([...live], ({ value }) => respellColour(value) && !value.includes('url('), random);
  if (!found) return undefined;
  return withTrial(withValue(found, respellColour(found.declaration.value)), found.rule, found.declaration.property);
}
