// Edits that no pixel shows. `mentions` lists words of which a finding must hold one to name the edit.
const WORDS = ['lantern', 'harbour', 'meadow', 'thistle', 'walnut'];

const attributeOf = (element, name) => element?.attrs.find((attribute) => attribute.name === name)?.value;
const textOf = (node) => (node.value ?? (node.childNodes ?? []).map(textOf).join('')).replace(/\s+/g, ' ');
const labelOf = (node) => textOf(node).trim().split(' ').slice(0, 2).join(' ');
const escaped = (value) => value.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
const having = (name) => (element) => Boolean(attributeOf(element, name));

const pick = ({ elements }, random, tags, accepts = () => true) =>
  random.pick(elements.filter((element) => tags.test(element.tagName) && accepts(element)));

/** Sets attributes of a start tag; `null` removes one. */
function withAttributes({ page }, element, values, mentions) {
  if (!element) return undefined;
  const { startOffset: start, endOffset: end } = element.sourceCodeLocation.startTag;
  const attributes = Object.entries({ ...Object.fromEntries(element.attrs.map((a) => [a.name, a.value])), ...values })
    .filter(([, value]) => value !== null)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const told = Object.entries(values).map(
    ([name, value]) => `${name}: ${attributeOf(element, name) ?? 'absent'} → ${value ?? 'absent'}`,
  );
  return {
    change: { file: page, start, end, text: `<${element.tagName}${attributes.join('')}>` },
    description: `<${element.tagName}> ${labelOf(element).slice(0, 30)} { ${told.join('; ')} }`,
    cause: mentions && { mentions },
  };
}

/** For what the sites lack: both sides get `before` at the end of an element, and test gets `after` in its place. */
function planted({ page }, parent, before, after, mentions) {
  const start = parent?.sourceCodeLocation.endTag?.startOffset;
  if (!start) return undefined;
  const inserting = (text) => ({ file: page, start, end: start, text });
  return {
    base: inserting(before),
    change: inserting(after),
    description: `${before} → ${after || 'deleted'}, in <${parent.tagName}>`,
    cause: mentions && { mentions },
  };
}

const inHead = (material, random, ...rest) => planted(material, pick(material, random, /^head$/), ...rest);

const oneOf = (makers) => (material, random) => {
  const edit = random.pick(makers)(material, random, random.pick(WORDS));
  return edit && { ...edit, markup: true };
};

const isMeta = (name) => (element) => attributeOf(element, 'name') === name;
const isLink = (rel) => (element) => attributeOf(element, 'rel')?.split(' ').includes(rel);

const headTag = (topics, tag, before, after) => (material, random, word) => {
  const next = random.below(3) ? tag(after ?? before + word) : '';
  return inHead(material, random, tag(before), next, topics);
};

const inLink = (rel, topics) => (material, random, word) => {
  const link = pick(material, random, /^link$/, isLink(rel));
  return withAttributes(material, link, { href: `/${word}${rel === 'icon' ? '.png' : '.html'}` }, topics);
};

export const head = oneOf([
  (material, random, word) => {
    const meta = pick(material, random, /^meta$/, isMeta('description'));
    return withAttributes(material, meta, { content: `All about the ${word}` }, ['description']);
  },
  (material, random) => {
    const metas = material.elements.filter(isMeta('viewport'));
    const content = `width=${random.pick([980, 1024])}`;
    return metas.length === 1 ? withAttributes(material, metas[0], { content }, ['viewport']) : undefined;
  },
  (material, random) =>
    withAttributes(material, pick(material, random, /^html$/), { lang: random.pick(['en-GB', 'de']) }, [
      'lang',
      'language',
    ]),
  inLink('canonical', ['canonical']),
  inLink('icon', ['icon', 'favicon']),
  headTag(['robots'], (value) => `<meta name="robots" content="${value}">`, 'noarchive', 'noarchive, nofollow'),
  headTag(['hreflang'], (value) => `<link rel="alternate" hreflang="fr" href="${value}">`, '/fr/'),
  headTag(['og:title', 'open graph'], (value) => `<meta property="og:title" content="${value}">`, 'The manual '),
  headTag(['twitter:card'], (value) => `<meta name="twitter:card" content="${value}">`, 'summary', 'player'),
]);

const BOOK = {
  '@context': 'https://schema.org',
  '@type': 'Book',
  name: 'The manual',
  isbn: '9780000000002',
  offers: { '@type': 'Offer', price: 3980, priceCurrency: 'JPY' },
};
const jsonLd = (data, indent) => `<script type="application/ld+json">${JSON.stringify(data, null, indent)}</script>`;
const inBook = (differ) => (material, random, word) => {
  const [values, mention] = differ(random, word);
  return inHead(material, random, jsonLd(BOOK), jsonLd({ ...BOOK, ...values }), [mention]);
};

export const structuredData = oneOf([
  inBook((random) => [{ offers: { ...BOOK.offers, price: 3981 + random.below(999) } }, 'price']),
  inBook((_random, word) => [{ name: `The ${word}` }, word]),
  inBook(() => [{ isbn: undefined }, 'isbn']),
  inBook(() => [{ '@type': 'Movie' }, 'Movie']),
]);

const HEADING = /^h[1-6]$/;

export const role = oneOf([
  (material, random) => {
    const element = pick(material, random, /^(nav|footer|div)$/, (it) => it.tagName !== 'div' || having('role')(it));
    const was = attributeOf(element, 'role') ?? { nav: 'navigation', footer: 'contentinfo' }[element?.tagName];
    if (!['navigation', 'contentinfo', 'main', 'search'].includes(was)) return undefined;
    return withAttributes(material, element, { role: element.tagName === 'div' ? null : 'none' }, [was]);
  },
  (material, random) => withAttributes(material, pick(material, random, HEADING), { role: 'none' }, ['heading']),
]);

export const level = oneOf([
  (material, random) => {
    const heading = pick(material, random, HEADING);
    const next = String((Number(heading?.tagName[1]) % 6) + 1);
    return withAttributes(material, heading, { 'aria-level': next }, ['level', `h${next}`]);
  },
]);

export const name = oneOf([
  (material, random, word) =>
    withAttributes(material, pick(material, random, /^(a|button|input)$/), { 'aria-label': word }, [word]),
  (material, random, word) =>
    withAttributes(material, pick(material, random, /./, having('aria-label')), { 'aria-label': word }, [word]),
]);

export const alt = oneOf([
  (material, random, word) => withAttributes(material, pick(material, random, /^img$/), { alt: word }, [word]),
  (material, random) => {
    const image = pick(material, random, /^img$/, having('alt'));
    return withAttributes(material, image, { alt: null }, ['alt', attributeOf(image, 'alt')]);
  },
]);

export const label = oneOf([
  (material, random, word) => {
    const isShown = (it) => material.classLists.some(({ value }) => value === attributeOf(it, 'class'));
    const element = pick(material, random, /^label$/, (it) => having('for')(it) && isShown(it));
    return element && withAttributes(material, element, { for: word }, ['label', labelOf(element) || word]);
  },
]);

export const tabOrder = oneOf([
  (material, random) => {
    const link = pick(material, random, /^a$/, having('href'));
    return withAttributes(material, link, { tabindex: random.pick(['-1', '1']) }, ['tab', 'tabindex', 'keyboard']);
  },
]);

const isTyped = (element) => ['text', 'email'].includes(attributeOf(element, 'type'));
const select = (value) =>
  `<select name="plan"><option value="s">S</option><option value="${value}">L</option></select>`;

export const field = oneOf([
  (material, random, word) =>
    withAttributes(material, pick(material, random, /^input$/, isTyped), { name: word }, [word]),
  (material, random) => withAttributes(material, pick(material, random, /^input$/, isTyped), { type: 'tel' }, ['tel']),
  (material, random) =>
    withAttributes(material, pick(material, random, /^input$/, isTyped), { required: '' }, ['required']),
  (material, random, word) => planted(material, pick(material, random, /^form$/), select('l'), select(word), [word]),
]);

const lacksRole = (element) => !having('role')(element);

/** Other spellings of the same meaning. The judge still checks each one. */
export const respelt = oneOf([
  (material, random) =>
    inHead(material, random, jsonLd(BOOK), jsonLd(Object.fromEntries(Object.entries(BOOK).reverse()), 2)),
  (material, random) => {
    const tags = ['<meta property="og:title" content="Q&amp;A">', '<meta property="og:type" content="book">'];
    return inHead(material, random, tags.join(''), `${tags[1]}<META content='Q&#38;A' property=og:title />`);
  },
  (material, random) => {
    const heading = pick(material, random, HEADING, lacksRole);
    return withAttributes(material, heading, { role: 'heading', 'aria-level': heading?.tagName[1] });
  },
  (material, random) => withAttributes(material, pick(material, random, /^nav$/, lacksRole), { role: 'navigation' }),
  (material, random) => withAttributes(material, pick(material, random, /^a$/, having('href')), { tabindex: '0' }),
  (material, random) => {
    const input = pick(material, random, /^input$/, isTyped);
    return withAttributes(material, input, { type: attributeOf(input, 'type')?.toUpperCase() });
  },
]);
