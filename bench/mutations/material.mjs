// The places in a page's source that are worth editing.
import { posix } from 'node:path';
import { parse } from 'parse5';
import postcss from 'postcss';

function* descendants(node) {
  for (const child of node.childNodes ?? []) {
    yield child;
    yield* descendants(child);
  }
}

function attributes(nodes, name, shown) {
  return nodes.flatMap((node) => {
    const value = node.attrs?.find((attribute) => attribute.name === name)?.value;
    const place = node.sourceCodeLocation?.attrs?.[name];
    return place && shown.includes(value) ? [{ value, start: place.startOffset, end: place.endOffset }] : [];
  });
}

/** The query of an `@media` block, and where the text before its brace lies. */
function mediaOf({ name, params, raws, source }) {
  if (name !== 'media') return undefined;
  const start = source.start.offset;
  return { query: params, start, end: start + `@${name}${raws.afterName}${raws.params?.raw ?? params}`.length };
}

function rulesOf(site, { file, used }) {
  const rules = [];
  postcss.parse(site.read(file).toString(), { map: { prev: false } }).walkRules((rule) => {
    if (rule.parent.name?.endsWith('keyframes')) return;
    const [start, end] = [rule.source.start.offset, rule.source.end.offset];
    const declarations = rule.nodes
      .filter((node) => node.type === 'decl')
      .map(({ prop, value, important, source }) => ({
        property: prop,
        value,
        important,
        start: source.start.offset,
        end: source.end.offset,
      }));
    const applies = used.some((range) => range.start < end - 1 && end - 1 <= range.end);
    rules.push({ file, start, end, selectors: rule.selectors, declarations, applies, media: mediaOf(rule.parent) });
  });
  return rules;
}

/** `survey` is what the oracle saw of the page. Offsets count characters of the file as it is served. */
export function materialOf(site, page, survey) {
  const html = site.read(page).toString();
  const nodes = [...descendants(parse(html, { sourceCodeLocationInfo: true }))];
  const rules = survey.sheets.flatMap((sheet) => rulesOf(site, sheet));
  const shownTexts = new Set(survey.texts);
  return {
    page,
    read: site.read,
    elements: nodes.filter((node) => node.sourceCodeLocation?.startTag),
    texts: nodes
      .filter((node) => node.nodeName === '#text' && node.parentNode.nodeName !== 'title')
      .filter((node) => shownTexts.has(node.value.trim()))
      .map(({ sourceCodeLocation: { startOffset, endOffset } }) => ({
        start: startOffset,
        source: html.slice(startOffset, endOffset),
      })),
    classLists: attributes(nodes, 'class', survey.classLists),
    images: attributes(nodes, 'src', survey.images).map((image) => ({
      ...image,
      file: posix.resolve(posix.dirname(page), image.value),
    })),
    rules: rules.filter((rule) => rule.applies),
    unusedRules: rules.filter((rule) => !rule.applies),
  };
}
