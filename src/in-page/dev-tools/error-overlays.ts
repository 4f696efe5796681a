// What development servers and frameworks in debug mode show over a page, or in its place, when it is broken.
import { shadowOf } from '../tree.ts';

interface Overlay {
  name: string;
  selector: string;
  /** Found inside it while it shows an error, if the selector alone does not prove that. */
  open?: string;
  /** Where inside it the error's own words are, the best place first. The page's title is the last resort. */
  causes: string[];
}

export interface ShownError {
  tool: string;
  text: string;
}

const OVERLAYS: Overlay[] = [
  {
    name: 'Next.js',
    selector: 'nextjs-portal',
    open: '[data-nextjs-dialog]:not([data-rendered=false] *)',
    causes: ['#nextjs__container_errors_desc', '[data-nextjs-terminal]', '[data-nextjs-dialog]'],
  },
  // Astro puts its own overlay under Vite's name.
  { name: 'Vite', selector: 'vite-error-overlay', causes: ['.message-body', '#message-content'] },
  {
    name: 'vite-plugin-checker',
    selector: 'vite-plugin-checker-error-overlay',
    open: '.window:not(.window-collapsed) .message-body-1',
    causes: ['.message-body-1'],
  },
  {
    name: 'webpack-dev-server',
    selector: 'iframe#webpack-dev-server-client-overlay',
    causes: ['#webpack-dev-server-client-overlay-div > div > div > div:last-child', 'body'],
  },
  { name: 'React Refresh', selector: 'iframe#react-refresh-overlay', causes: ['body'] },
  { name: 'Rsbuild', selector: 'rsbuild-error-overlay', causes: ['.content'] },
  { name: 'Nuxt', selector: 'nuxt-error-overlay', causes: [] },
  {
    name: 'Gatsby',
    selector: 'gatsby-fast-refresh',
    open: '[data-gatsby-overlay=root]',
    causes: ['[data-gatsby-overlay=body__error-message]', '#gatsby-overlay-labelledby'],
  },
  {
    name: 'Django',
    selector: 'body:has(#requestinfo) > #summary',
    open: '.exception_value',
    causes: ['.exception_value'],
  },
  { name: 'Werkzeug', selector: 'body > .debugger', open: 'h2.traceback', causes: ['.errormsg'] },
  {
    name: 'Symfony',
    selector: 'body > .exception-summary',
    open: '.exception-metadata',
    causes: ['.exception-message'],
  },
  { name: 'Whoops', selector: 'body > .Whoops.container', causes: ['.exc-message'] },
];

const ANY_OVERLAY = OVERLAYS.map(({ selector }) => selector).join();

export function errorShownBy(element: Element): ShownError | undefined {
  const overlay = OVERLAYS.find(({ selector }) => element.matches(selector));
  const inside = shadowOf(element) ?? (element as HTMLIFrameElement).contentDocument ?? element;
  if (!overlay || (overlay.open && !inside.querySelector(overlay.open))) return undefined;
  // biome-ignore lint/performance/useDomNodeTextContent: only rendered text has its lines
  const texts = overlay.causes.map((selector) => inside.querySelector<HTMLElement>(selector)?.innerText.trim());
  return { tool: overlay.name, text: texts.find(Boolean) ?? document.title };
}

export const readErrorOverlay = () => [...document.querySelectorAll(ANY_OVERLAY)].map(errorShownBy).find(Boolean);
