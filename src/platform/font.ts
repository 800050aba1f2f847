import FREDOKA from '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2?inline';

/** Given its bytes, a font is ready sooner than one in CSS, whose long `data:` address is read several times. */
export function addFont(): Promise<unknown> {
  const text = atob(FREDOKA.slice(FREDOKA.indexOf(',') + 1));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const font = new FontFace('Fredoka', bytes, { weight: '300 700' });
  document.fonts.add(font);
  // A missing font is no reason not to play.
  return font.loaded.catch(() => undefined);
}
