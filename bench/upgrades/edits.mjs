// Further edits to an upgraded page. Each kind draws { what, file, text }, or nothing if it finds no place.
import postcss from 'postcss';
import { colour, otherValue } from './values.mjs';

const SHEET = '/css/styles.css';
const squeezed = (selector = '') => selector.replace(/[\s"']|\*(?=:)/g, '');
const variablesIn = (text) => text.match(/--[\w-]+/g) ?? [];

/** What the edits of the open page draw from. `accepted` are its findings. */
export async function gatherMaterial(site, path, accepted, tab) {
  const css = site.read(SHEET).toString();
  const all = [];
  postcss.parse(css).walkDecls((declaration) => {
    if (declaration.parent.selector) all.push(declaration);
  });
  const used = new Set(await tab.call('matching', [...new Set(all.map(({ parent }) => parent.selector))]));
  return {
    path,
    css,
    html: site.read(path).toString(),
    declarations: all.filter(({ parent }) => used.has(parent.selector)),
    named: accepted.flatMap(({ style }) => style?.properties.map((each) => ({ ...each, rule: style.rule })) ?? []),
    elements: await tab.call(
      'matching',
      accepted.flatMap(({ selector }) => selector ?? []),
    ),
  };
}

function rewrite({ css }, declaration, random) {
  const value = declaration && otherValue(declaration.prop, declaration.value, random);
  if (!value) return undefined;
  const { start, end } = declaration.source;
  return {
    what: `${declaration.parent.selector.replace(/\s+/g, ' ')} { ${declaration.prop}: ${declaration.value} → ${value} }`,
    file: SHEET,
    text: `${css.slice(0, start.offset)}${declaration.clone({ value })};${css.slice(end.offset)}`,
  };
}

const addRule = ({ path, html }, rule) => ({
  what: `added ${rule}`,
  file: path,
  text: html.replace('</body>', () => `<style>${rule}</style></body>`),
});

export const KINDS = {
  /** An accepted declaration gets a third value: in place, or in a later rule if the sheet does not have it. */
  declaration(material, random) {
    const { rule, name, after } = random.pick(material.named.filter(({ rule }) => rule)) ?? {};
    if (!rule) return undefined;
    const written = material.declarations.findLast(
      ({ parent, prop }) => prop === name && squeezed(parent.selector) === squeezed(rule),
    );
    if (written) return rewrite(material, written, random);
    const value = otherValue(name, after, random);
    return value && addRule(material, `${rule} { ${name}: ${value} }`);
  },

  /** A variable that an accepted finding names or reads, however indirectly, gets another value. */
  variable(material, random) {
    const names = new Set(material.named.flatMap(({ name, after }) => variablesIn(`${name} ${after}`)));
    const definitions = (name) => material.declarations.filter(({ prop }) => prop === name);
    for (const name of names) {
      for (const read of definitions(name).flatMap(({ value }) => variablesIn(value))) names.add(read);
    }
    return rewrite(material, random.pick(definitions(random.pick([...names]))), random);
  },

  /** An accepted finding's element is restyled or hidden. */
  element(material, random) {
    const selector = random.pick(material.elements);
    const declaration = random.pick([
      `color: ${colour(random)}`,
      `background-color: ${colour(random)}`,
      `padding-left: ${2 + random.below(30)}px`,
      `font-size: ${10 + random.below(14)}px`,
      'visibility: hidden',
      'display: none',
    ]);
    return selector && addRule(material, `${selector} { ${declaration} !important }`);
  },

  /** Any declaration of a rule that the page uses. */
  elsewhere: (material, random) => rewrite(material, random.pick(material.declarations), random),
};

/** The kinds in the order in which edits take them. */
export const ROTATION = ['declaration', 'variable', 'element', 'declaration', 'variable', 'elsewhere', 'declaration'];
