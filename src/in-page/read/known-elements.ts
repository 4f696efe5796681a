// The elements whose look follows from their attributes, their children, and the live state that a fingerprint reads.
// Any other, such as a video or one that browsers have yet to invent, has its page photographed.

const names = (list: string) => new Set(list.trim().split(/\s+/));

const KNOWN: Record<string, Set<string> | undefined> = {
  'http://www.w3.org/1999/xhtml': names(`a abbr acronym address area article aside b base bdi bdo big blockquote body br
    button canvas caption center cite code col colgroup data datalist dd del details dfn dialog div dl dt em fieldset
    figcaption figure font footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe img input ins kbd label
    legend li link main map mark menu meta meter nav nobr noscript ol optgroup option output p picture pre progress q rp
    rt ruby s samp script search section select slot small source span strike strong style sub summary sup table tbody
    td template textarea tfoot th thead time title tr tt u ul var wbr`),
  'http://www.w3.org/2000/svg': names(`a circle clipPath defs desc ellipse g line linearGradient marker mask metadata
    path pattern polygon polyline radialGradient rect stop style svg symbol text textPath title tspan use`),
};

/** The order of the top layer, a chosen file and the like cannot be read back. */
export const UNKNOWN_STATES = ':modal, :popover-open, :fullscreen, :autofill, input[type=file i]';

/** A custom element draws nothing but its children or its shadow tree. */
export const isKnownElement = ({ namespaceURI, localName }: Element) =>
  !!KNOWN[namespaceURI ?? '']?.has(localName) || localName.includes('-');
