// The badges and toolbars of development servers, by the markers that each tool gives its own outermost elements.

export interface Toolbar {
  name: string;
  selector: string;
  /** Matches it while it has added its height to a padding or a margin of the body. */
  makesRoom?: string;
}

export const TOOLBARS: Toolbar[] = [
  { name: 'Next.js', selector: 'nextjs-portal, script[data-nextjs-dev-overlay], #__next-build-watcher' },
  { name: 'Nuxt DevTools', selector: '#nuxt-devtools-container, nuxt-devtools-inspect-panel' },
  { name: 'Astro', selector: 'astro-dev-toolbar' },
  { name: 'Gatsby', selector: 'gatsby-qod' },
  { name: 'Vue DevTools', selector: '#__vue-devtools-container__' },
  {
    name: 'TanStack Devtools',
    selector:
      '.tsqd-parent-container, .tsqd-transitions-container, .TanStackRouterDevtools, [data-testid=tanstack_devtools]',
  },
  { name: 'vite-plugin-checker', selector: 'vite-plugin-checker-error-overlay' },
  { name: 'webpack-dev-server', selector: 'wds-progress' },
  { name: 'Browsersync', selector: '#__bs_notify__' },
  { name: 'Vercel', selector: 'vercel-live-feedback' },
  { name: 'Django Debug Toolbar', selector: '#djDebugRoot, #djDebug' },
  // Its spacer is inside it.
  { name: 'Symfony', selector: '.sf-toolbar[id^=sfwdt]' },
  { name: 'PHP Debug Bar', selector: 'body > div.phpdebugbar', makesRoom: ':not(.phpdebugbar-closed)' },
  { name: 'rack-mini-profiler', selector: 'html:has(script#mini-profiler) .profiler-results' },
];
