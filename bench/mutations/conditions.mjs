// What a rule needs in order to apply, read from its text.
const STATE = /:not\([^)]*\)|:(hover|focus-visible|focus-within|focus|active|checked|disabled|invalid)(?![\w-])/g;
const PSEUDO_ELEMENT = /::?(before|after|placeholder)$/;

const withoutStates = (selector) =>
  selector
    .replace(STATE, (whole, state) => (state ? ':is(*)' : whole))
    .replace(PSEUDO_ELEMENT, ':is(*)')
    .replace(/(?<=[^\s>+~]):is\(\*\)/g, '');

/** The elements that a selector may style, and the states to put them or their relatives in. */
export function probeOf(selector) {
  const steps = [...selector.matchAll(STATE)]
    .filter(([, state]) => state)
    .map(({ 1: state, index }) => {
      const compoundEnd = index + selector.slice(index).search(/[\s>+~]|$/);
      return { state, on: withoutStates(selector.slice(0, compoundEnd)) };
    });
  return { selector, subject: withoutStates(selector), pseudo: PSEUDO_ELEMENT.exec(selector)?.[1], steps };
}

export const statesOf = (rule) => [
  ...new Set(rule.selectors.flatMap((selector) => probeOf(selector).steps.map(({ state }) => state))),
];

const MEDIA = { print: /\bprint\b/, dark: /color-scheme:\s*dark/, motion: /reduced-motion/, width: /width/ };

export const mediumOf = ({ media }) => media && Object.keys(MEDIA).find((name) => MEDIA[name].test(media.query));

/** A script cannot read what applies to visited links or to a browser's own parts of a control. */
export const isReadable = ({ selectors }) => !/:-|:visited|::(?!before|after|placeholder)/.test(selectors.join());
