import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linkPreview, previewAddress } from '../../scripts/package/link-preview.ts';

function built(siteUrl) {
  const plugin = linkPreview(siteUrl);
  const files = [];
  plugin.generateBundle.call({ emitFile: ({ fileName }) => files.push(fileName) });
  return { image: plugin.transformIndexHtml()[0].attrs.content, files };
}

test('the picture that the page names ships with it', () => {
  expect(existsSync(`assets/public/${built('').image}`)).toBe(true);
  expect(built('').files).toEqual([]);
  expect(built('https://example.com')).toEqual({
    image: 'https://example.com/preview.jpg',
    files: ['preview.jpg'],
  });
});

test.each(['/drift', '/drift/', '/drift/index.html', '/drift/?from=chat#pond/1/1'])(
  'a site at %s has the picture in its own folder',
  (path) => {
    expect(previewAddress(`https://example.com${path}`)).toBe('https://example.com/drift/preview.jpg');
  },
);

test('the page is told the public address, and an itch.io page gets no picture that it could not serve', () => {
  const told = (siteUrl) => JSON.parse(linkPreview(siteUrl).config().define['import.meta.env.SITE_URL']);
  expect(told('')).toBe('');
  expect(told('https://someone.itch.io/drift?secret=1#pond/1/1')).toBe('https://someone.itch.io/drift');
  expect(built('https://someone.itch.io/drift')).toEqual({ image: 'icon.png', files: [] });
});

test('half an address is refused by name', () => {
  expect(() => previewAddress('example.com/drift')).toThrow('SITE_URL is “example.com/drift”');
});
