const SAMPLE = 3000;
const NOT_PROSE = /^(script|style|noscript|template|svg|code|pre|select)$/;

/** What the page says its language is, and the start of its text. It asks for no layout. */
export function readLanguage() {
  let sample = '';
  const visit = (parent: Node) => {
    for (let node = parent.firstChild; node && sample.length < SAMPLE; node = node.nextSibling) {
      if (node.nodeType === Node.TEXT_NODE) sample += (node as Text).data.trim();
      else if (!NOT_PROSE.test((node as Element).localName)) visit(node);
    }
  };
  if (document.body) visit(document.body);
  return { declared: document.documentElement?.getAttribute('lang') ?? '', sample: sample.slice(0, SAMPLE) };
}
