// Edits meant to change bytes and no pixel. The oracle still checks each one.
import { pickDeclaration, withoutRule, withValue } from './styles.mjs';
import { spot } from './text.mjs';
import { respellColour } from './values.mjs';

function respell({ rules }, random) {
  const found = pickDeclaration(rules, ({ value }) => respellColour(value) && !value.includes('url('), random);
  return found && { ...withValue(found, respellColour(found.declaration.value)), cause: undefined };
}

function deleteUnusedRule({ unusedRules }, random) {
  const rule = random.pick(unusedRules);
  return rule && withoutRule(rule);
}

function addClass({ page, classLists }, random) {
  const list = random.pick(classLists);
  if (!list) return undefined;
  return {
    change: { file: page, start: list.start, end: list.end, text: `class="${list.value} x1f3a" data-testid="item"` },
    description: `an unstyled class and an attribute added to class="${list.value}"`,
  };
}

function markUpWord(markUp) {
  return (material, random) => {
    const found = spot(material, /\b[A-Za-z]{3,}\b/g, random);
    if (!found) return undefined;
    const text = markUp(found.old);
    return {
      change: { file: material.page, start: found.start, end: found.end, text },
      description: `"${found.old}" → "${text}"`,
    };
  };
}

const CONTROLS = [
  respell,
  deleteUnusedRule,
  addClass,
  markUpWord((word) => `<span>${word}</span>`),
  markUpWord((word) => `<!-- slot -->${word}`),
  markUpWord((word) => `${word}<span hidden>42 drafts</span>`),
];

export const control = (material, random) => random.pick(CONTROLS)(material, random);
