// The CSS properties that can change a picture, grouped by where their effect shows.

const words = (list: string) => list.trim().split(/\s+/);
const sides = (pattern: string) => ['top', 'right', 'bottom', 'left'].map((side) => pattern.replace('*', side));

export const PROPERTY_GROUPS = {
  /** Inherited, and seen in text and other ink. */
  ink: words(`color font-family font-size font-weight font-style font-stretch font-variant-caps font-variant-numeric
    font-variant-ligatures font-feature-settings font-variation-settings font-kerning letter-spacing word-spacing
    line-height text-align text-indent text-transform text-shadow white-space-collapse text-wrap-mode text-wrap-style
    word-break overflow-wrap line-break hyphens tab-size direction writing-mode text-underline-offset
    text-emphasis-style -webkit-text-fill-color -webkit-text-stroke-width list-style-type list-style-position
    list-style-image fill stroke stroke-width accent-color color-scheme image-rendering`),
  surface: words(`background-color background-image background-size background-position-x background-position-y
    background-repeat background-clip background-origin opacity visibility filter backdrop-filter mix-blend-mode
    clip-path mask-image object-fit object-position z-index overflow-x overflow-y text-overflow -webkit-line-clamp
    appearance text-decoration-line text-decoration-style text-decoration-color text-decoration-thickness
    border-image-source column-rule-width column-rule-color content`),
  border: [...sides('border-*-width'), ...sides('border-*-style'), ...sides('border-*-color')],
  corner: words('border-top-left-radius border-top-right-radius border-bottom-right-radius border-bottom-left-radius'),
  halo: words('box-shadow outline-width outline-style outline-color outline-offset'),
  transform: words('transform translate rotate scale zoom'),
  vertical: words(`margin-top margin-bottom padding-top padding-bottom top bottom height min-height max-height
    row-gap grid-template-rows grid-auto-rows vertical-align clear`),
  horizontal: words(`margin-left margin-right padding-left padding-right left right width min-width max-width
    column-gap table-layout`),
  layout: words(`display position float box-sizing aspect-ratio flex-direction flex-wrap flex-grow flex-shrink
    flex-basis order justify-content justify-items justify-self align-content align-items align-self
    grid-template-columns grid-template-areas grid-auto-flow grid-auto-columns grid-column-start grid-column-end
    grid-row-start grid-row-end column-count column-width border-collapse border-spacing caption-side`),
};

export type PropertyGroup = keyof typeof PROPERTY_GROUPS;

export const PROPERTIES = Object.values(PROPERTY_GROUPS).flat();

const GROUP_OF = new Map(
  Object.entries(PROPERTY_GROUPS).flatMap(([group, names]) =>
    names.map((name) => [name, group as PropertyGroup] as const),
  ),
);

export const groupOf = (property: string) => GROUP_OF.get(property);

export const isLayout = (name: string) =>
  /^(layout|vertical|horizontal)$/.test(groupOf(name) ?? '') || /^(line-height|border-\w+-width)$/.test(name);

export const isInherited = (property: string) =>
  groupOf(property) === 'ink' ||
  /^(--|visibility|border-collapse|border-spacing|caption-side|cursor|pointer-events)/.test(property);

/** As in horizontal, left-to-right text. */
const PHYSICAL: [RegExp, string][] = [
  [/^inset-(?=block|inline)/, ''],
  [/block-start/, 'top'],
  [/block-end/, 'bottom'],
  [/inline-start/, 'left'],
  [/inline-end/, 'right'],
  [/inline-size/, 'width'],
  [/block-size/, 'height'],
  [/start-start/, 'top-left'],
  [/start-end/, 'top-right'],
  [/end-start/, 'bottom-left'],
  [/end-end/, 'bottom-right'],
  [/^-webkit-border-(horizontal|vertical)-spacing/, 'border-spacing'],
];

export const physical = (name: string) =>
  name.startsWith('--') || !/block|inline|start|end|spacing/.test(name)
    ? name
    : PHYSICAL.reduce((sofar, [logical, side]) => sofar.replace(logical, side), name);

export const PSEUDOS = [
  '::before',
  '::after',
  '::marker',
  '::placeholder',
  '::first-letter',
  '::first-line',
  '::file-selector-button',
  '::backdrop',
] as const;

export type Pseudo = '' | (typeof PSEUDOS)[number];

/** Values to give one element for a moment. */
export type TrialValues = [property: string, value: string][];

/** Computed values, with each image named by its content and not its URL. */
export type Style = Record<string, string>;

/** The element's own style is under `''`. */
export type Styles = Partial<Record<Pseudo, Style>>;
