import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const PREVIEW = { file: 'preview.jpg', width: 800, height: 420 };

/** The address that players are sent to: no query, no code. */
function publicAddress(siteUrl: string): string {
  if (!/^https?:\/\//.test(siteUrl) || !URL.canParse(siteUrl)) {
    throw new Error(
      `SITE_URL is “${siteUrl}”. It must be a whole address, such as https://example.com/drift/.`,
    );
  }
  const { origin, pathname } = new URL(siteUrl);
  return origin + pathname;
}

/** Where the wide picture will be, once the game is at `siteUrl`. */
export function previewAddress(siteUrl: string): string {
  const folder = new URL(publicAddress(siteUrl));
  folder.pathname = folder.pathname.replace(/\/(index\.html)?$|$/, '/');
  return new URL(PREVIEW.file, folder).href;
}

/**
 * Gives the game's public address to the page, as `import.meta.env.SITE_URL`, and to link previews. Many chat apps
 * fetch a picture only from a whole address. Without one, the icon stands in for those that will.
 */
export function linkPreview(siteUrl = process.env.SITE_URL): Plugin {
  const address = siteUrl ? publicAddress(siteUrl) : '';
  // A page on itch.io has its own preview, and the game's files are not under its address.
  const picture = address && !new URL(address).hostname.endsWith('.itch.io') && previewAddress(address);
  const tags = [
    { property: 'og:image', content: picture || 'icon.png' },
    { name: 'twitter:card', content: picture ? 'summary_large_image' : 'summary' },
  ];
  return {
    name: 'link-preview',
    config: () => ({ define: { 'import.meta.env.SITE_URL': JSON.stringify(address) } }),
    transformIndexHtml: () => tags.map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' })),
    generateBundle() {
      if (!picture) return;
      const source = readFileSync(new URL(`../../assets/store/${PREVIEW.file}`, import.meta.url));
      this.emitFile({ type: 'asset', fileName: PREVIEW.file, source });
    },
  };
}
