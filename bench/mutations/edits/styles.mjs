import { growLength, shiftColour, swapKeyword } from './values.mjs';

const FAMILIES = {
  colour: /^(color|background(-color)?)$/,
  spacing: /^(padding|margin)(-(top|right|bottom|left))?$/,
  border: /^border(-(top|right|bottom|left))?(-(width|color|radius))?$/,
  font: /^(font-(size|weight|style|family)|line-height|letter-spacing|text-(transform|decoration))$/,
  layout: /^(display|float|(max-)?width|height|(text|vertical)-align|align-items|justify-content|flex-direction)$/,
};

const isPainted = ({ property }) => Object.values(FAMILIES).some((family) => family.test(property));
const selectorOf = (rule) => rule.selectors.join(', ');

export function pickDeclaration(rules, accepts, random) {
  return random.pick(
    rules.flatMap((rule) => rule.declarations.filter(accepts).map((declaration) => ({ rule, declaration }))),
  );
}

export function withValue({ rule, declaration: { property, value, important, start, end } }, next) {
  return {
    change: { file: rule.file, start, end, text: `${property}: ${next}${important ? ' !important' : ''};` },
    description: `${selectorOf(rule)} { ${property}: ${value} → ${next} }`,
    cause: { selectors: rule.selectors, property },
  };
}

export function withoutRule(rule) {
  return {
    change: { file: rule.file, start: rule.start, end: rule.end, text: '' },
    description: `${selectorOf(rule)} { ${rule.declarations.map(({ property }) => property).join('; ')} } deleted`,
    cause: { selectors: rule.selectors },
  };
}

/** Half of the colours and lengths change slightly: by 3 of 255 or by a pixel. */
function changeValue(family) {
  return ({ rules }, random) => {
    const found = pickDeclaration(rules, ({ property }) => FAMILIES[family].test(property), random);
    if (!found) return undefined;
    const { declaration } = found;
    const slight = random.below(2) === 0;
    const values = [
      shiftColour(declaration.value, slight ? 3 : 70),
      family === 'colour' ? undefined : growLength(declaration, slight ? 1 : 6, random),
      swapKeyword(declaration),
    ];
    const next = random.pick(values.filter(Boolean));
    return next && withValue(found, next);
  };
}

export const colour = changeValue('colour');
export const spacing = changeValue('spacing');
export const border = changeValue('border');
export const font = changeValue('font');
export const layout = changeValue('layout');

export function deleteDeclaration({ rules }, random) {
  const found = pickDeclaration(rules, isPainted, random);
  return found && withoutDeclaration(found);
}

export function withoutDeclaration({ rule, declaration }) {
  return {
    change: { file: rule.file, start: declaration.start, end: declaration.end, text: '' },
    description: `${selectorOf(rule)} { ${declaration.property}: ${declaration.value} → deleted }`,
    cause: { selectors: rule.selectors, property: declaration.property },
  };
}

export function deleteRule({ rules }, random) {
  const rule = random.pick(rules.filter(({ declarations }) => declarations.some(isPainted)));
  return rule && withoutRule(rule);
}

export function dropClass({ page, classLists, rules }, random) {
  const styled = new Set(rules.flatMap((rule) => selectorOf(rule).match(/(?<=\.)[\w-]+/g) ?? []));
  const namesOf = ({ value }) => value.trim().split(/\s+/);
  // A class first, so that rare ones are dropped as often as those on every line.
  const className = random.pick([...new Set(classLists.flatMap(namesOf))].filter((name) => styled.has(name)));
  const list = random.pick(classLists.filter((candidate) => namesOf(candidate).includes(className)));
  if (!list) return undefined;
  const kept = namesOf(list).filter((name) => name !== className);
  return {
    change: { file: page, start: list.start, end: list.end, text: `class="${kept.join(' ')}"` },
    description: `.${className} dropped from class="${list.value}"`,
    cause: { className },
  };
}
