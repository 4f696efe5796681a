// Runs in the judged page, so it can use nothing from outside this one function.
export function installJudge() {
  let undo = [];

  /** The style rules whose conditions hold, in source order. */
  function activeRules(groups = [...document.styleSheets], condition = '') {
    return groups.flatMap((parent) =>
      [...parent.cssRules].flatMap((rule) => {
        if (rule instanceof CSSStyleRule) return [{ rule, parent, condition, selector: rule.selectorText }];
        if (rule instanceof CSSMediaRule && !matchMedia(rule.conditionText).matches) return [];
        if (rule instanceof CSSSupportsRule && !CSS.supports(rule.conditionText)) return [];
        return rule instanceof CSSGroupingRule ? activeRules([rule], rule.conditionText ?? condition) : [];
      }),
    );
  }

  function normalised(selector) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${selector} {}`);
    return sheet.cssRules[0]?.selectorText;
  }

  const squeezed = (text = '') => text.replace(/\s/g, '');
  const declares = (style, name) => style.getPropertyValue(name) !== '' || [...style].includes(name);

  /** Of the rules with one selector, the last that fits the cause best. */
  function likeliest(rules, condition, { name, after }) {
    const likeness = (each) =>
      4 * declares(each.rule.style, name) +
      2 * (squeezed(each.condition) === squeezed(condition)) +
      (squeezed(each.rule.style.getPropertyValue(name)) === squeezed(after));
    return rules.toSorted((a, b) => likeness(a) - likeness(b)).at(-1);
  }

  /** A rule that only production has goes beside its nearest neighbour that both have, and so into the same layer. */
  function besideNeighbour(index, production, test) {
    const only = (selector) => test.get(selector)?.length === 1;
    const before = production.slice(0, index).findLast(({ selector }) => only(selector));
    const neighbour = before ?? production.slice(index).find(({ selector }) => only(selector));
    return neighbour && { ...test.get(neighbour.selector)[0], offset: before ? 1 : 0 };
  }

  /** The rules with this selector, or else those that have it in their list. */
  function rulesNamed(selector, test) {
    if (test.has(selector)) return test.get(selector);
    const listing = [...test].flatMap(([list, rules]) => (`, ${list}, `.includes(`, ${selector}, `) ? rules : []));
    return listing.length ? listing : undefined;
  }

  function placeOf(cause, property, production, test) {
    const selector = normalised(cause.rule);
    if (!selector) return undefined;
    const index = production.findLastIndex((each) => each.selector === selector);
    const named =
      index >= 0
        ? test.get(selector)
        : (rulesNamed(selector, test) ?? rulesNamed(selector.replace(/::[\w-]+$/, ''), test));
    const own = named && likeliest(named, cause.condition, property);
    const important = own
      ? own.rule.style.getPropertyPriority(property.name) !== ''
      : production[index]?.important.includes(property.name);
    if (own) return { ...own, offset: 1, selector, important, index };
    if (index < 0) return { selector, index };
    return { ...besideNeighbour(index, production, test), selector, important, index };
  }

  /** Each selector of a list, as what it says of the element, and its pseudo-element. */
  function partsOf(list) {
    const parts = [''];
    let depth = 0;
    for (const [token] of list.matchAll(/\\.|"(?:\\.|[^"])*"|./g)) {
      depth += /^[([]$/.test(token) - /^[)\]]$/.test(token);
      if (token === ',' && !depth) parts.push('');
      else parts[parts.length - 1] += token;
    }
    return parts.map((part) => {
      const [, element, pseudo = ''] = /^(.*?)(::.*)?$/.exec(part.trim());
      return { element: /(^|[\s>+~])$/.test(element) ? `${element}*` : element, pseudo };
    });
  }

  const elementsOf = (list) =>
    partsOf(list)
      .map(({ element }) => element)
      .join();

  function pathOf(element) {
    if (!element.parentElement) return ':root';
    const namesakes = [...element.parentElement.children].filter(({ localName }) => localName === element.localName);
    return `${pathOf(element.parentElement)} > ${CSS.escape(element.localName)}:nth-of-type(${namesakes.indexOf(element) + 1})`;
  }

  /** A selector whose class has left the markup is given the elements in the places of production's, at its own weight. */
  function withLostElements(list) {
    return partsOf(list)
      .map(({ element, pseudo }) => {
        const isLost = paths[element]?.length && !document.querySelector(element);
        return (isLost ? `:is(${element}, :where(${paths[element]}))` : element) + pseudo;
      })
      .join();
  }

  /** Where the old value comes from another rule, it goes only to the elements that both rules match, if there are any. */
  function reachOf(selector, { rules }) {
    const own = withLostElements(selector);
    const before = rules && normalised(rules.before);
    if (!before) return own;
    const within = `:where(${elementsOf(withLostElements(before))})`;
    const shared = partsOf(own)
      .map(({ element, pseudo }) => element + within + pseudo)
      .join();
    return document.querySelector(elementsOf(shared)) ? shared : own;
  }

  /** A twin right after a rule acts like an edit to it, and can be taken out exactly. */
  function insert({ parent, rule, offset, selector, important }, name, value) {
    const text = `${selector} { ${name}: ${value}${important ? ' !important' : ''} }`;
    const into = parent ?? document.styleSheets[0];
    // A rule that no sheet has is the browser's: it gives way to all of the page's.
    const at = parent
      ? into.insertRule(text, [...into.cssRules].indexOf(rule) + offset)
      : into.insertRule(`@layer { ${text} }`, 0);
    undo.push(() => into.deleteRule(at));
  }

  function setInline(selector, name, value) {
    const elements = normalised(selector ?? '') ? [...document.querySelectorAll(selector)] : [];
    for (const element of elements) {
      const old = element.getAttribute('style');
      element.style.setProperty(name, value);
      undo.push(() => (old === null ? element.removeAttribute('style') : element.setAttribute('style', old)));
    }
    return elements.length > 0;
  }

  function settle() {
    for (const animation of document.getAnimations()) animation.cancel();
  }

  let production;
  let paths;
  let test;

  window.judge = {
    listRules: () =>
      activeRules().map(({ rule: { style }, selector }) => ({
        selector,
        important: [...style.cssText.matchAll(/([\w-]+):[^;]*!important/g)].map((match) => match[1]),
      })),

    /** Where the elements are that each selector in these lists matches. */
    listPaths: (lists) =>
      Object.fromEntries(
        lists
          .flatMap((list) => normalised(list) ?? [])
          .flatMap(partsOf)
          .map(({ element }) => [element, [...document.querySelectorAll(element)].map(pathOf)]),
      ),

    /** A length that a script set is rounded when read as text, so only the rounded one can be returned to. */
    roundInlineStyles() {
      for (const { style } of document.querySelectorAll('[style]')) style.cssText = `${style.cssText};`;
      settle();
    },

    learn(ofProduction) {
      ({ rules: production, paths } = ofProduction);
      test = Map.groupBy(activeRules(), ({ selector }) => selector);
    },

    /** Puts back these causes and no others. Returns how many declarations could be written. */
    putBack(causes) {
      for (const step of undo.reverse()) step();
      undo = [];
      let written = 0;
      const insertions = [];
      for (const cause of causes) {
        for (const property of cause.properties) {
          const { name, resolved, before } = property;
          const value = [resolved?.before, before].find((each) => each && CSS.supports(name, each));
          if (!value) continue;
          const place = cause.rule && placeOf(cause, property, production, test);
          if (place) insertions.push([{ ...place, selector: reachOf(place.selector, property) }, name, value]);
          else if (!cause.rule && setInline(cause.selector, name, value)) written++;
        }
      }
      // Those that follow one rule are inserted last first, so that they end up in their own order.
      const ordered = insertions.sort(([a], [b]) => a.index - b.index);
      const follows = ([place]) => place.offset !== 0;
      for (const each of [...ordered.filter(follows).reverse(), ...ordered.filter((each) => !follows(each))]) {
        insert(...each);
      }
      settle();
      return written + insertions.length;
    },

    boxes: () =>
      [...document.querySelectorAll('*')]
        .flatMap((element) => [...element.getClientRects()])
        .map(({ x, y, width, height }) => [x, y, width, height])
        .join(),

    /** Which of these selectors match an element, pseudo-elements aside. */
    matching: (selectors) =>
      selectors.filter((selector) => {
        const plain = normalised(selector.replace(/::[\w-]+/g, ':is(*)'));
        return plain && document.querySelector(plain);
      }),
  };
}
