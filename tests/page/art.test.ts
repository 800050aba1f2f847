import { describe, expect, it } from 'vitest';
import { svgOf } from '../../src/assets/art.ts';

const raw = (files) => Object.values(files).join('\n');
const FILES = import.meta.glob('../../src/assets/art/*.svg', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const SOURCE = raw(import.meta.glob('../../src/**/*.ts', { eager: true, query: '?raw', import: 'default' }));

/** The places where code names a picture. */
const NAMING =
  /(?:\.(?:sprite|texture|emitter)\(|\b(?:stamp\(\s*brush,|heightOf\(|picture\(|art:))\s*'(\w+)'/g;

describe('the art', () => {
  it('is named by its files, in camel case', () => {
    expect(svgOf('padWavy')).toBe(FILES['../../src/assets/art/pad-wavy.svg']);
    expect(() => svgOf('padSquare')).toThrow('There is no picture named “padSquare”');
  });

  it('gives every picture a size, without which browsers disagree on how to draw it', () => {
    const unsized = Object.keys(FILES).filter(
      (path) => !/<svg(?=[^>]* width=)(?=[^>]* height=)/.test(FILES[path]),
    );
    expect(unsized).toEqual([]);
  });

  it('keeps to the parts of SVG that scenes/paint/svg.ts draws', () => {
    const TAGS = /^<(svg|defs|g|use|path|circle|ellipse|rect|linearGradient|radialGradient|stop)$/;
    const ATTRIBUTES =
      /^(xmlns|viewBox|width|height|id|href|transform|opacity|d|[cr]?[xy]|[xy][12]|r|offset|stop-(color|opacity)|fill(-opacity|-rule)?|stroke(-opacity|-width|-linecap|-linejoin|-dasharray)?)$/;
    // Gradients fill circles, ellipses and rects only, and numbers have no units.
    const BEYOND = /<(?:path|g|use)\b[^>]*url\(|stroke="url|="[\d.]+(?:%|px)"|="rgba?\(/g;
    const strays = Object.entries(FILES).flatMap(([name, svg]) =>
      [
        ...svg.match(/<\w+/g).filter((tag) => !TAGS.test(tag)),
        ...svg.match(/[\w:-]+(?==")/g).filter((attribute) => !ATTRIBUTES.test(attribute)),
        ...(svg.match(BEYOND) ?? []),
      ].map((stray) => `${name}: ${stray}`),
    );
    expect(strays).toEqual([]);
  });

  it('has every picture that the code names', () => {
    const named = [...SOURCE.matchAll(NAMING)].map(([, name]) => name);
    expect(named).toContain('glow');
    expect(() => named.map(svgOf)).not.toThrow();
  });
});
