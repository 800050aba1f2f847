import type { Plugin } from 'vite';

/** Browsers refuse module and `crossorigin` scripts on `file://`. A deferred one lets the loading screen paint. */
export function classicScript(): Plugin {
  return {
    name: 'classic-script',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replaceAll('<script type="module" crossorigin', '<script defer'),
    },
  };
}
