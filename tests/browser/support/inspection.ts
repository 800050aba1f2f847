// These run in the page, on the top dialog or else the screen, so each must stand alone.

/** Whatever is off screen, too small to press, overflowing, clipped or overlapping. */
export function layoutFaults() {
  const HOLDERS = '.paper:not(.sheet), .button, .day, .stat, .caption b, .options span, .name-tag, .window';
  const PARTS = `.nav, .tools, .regions, .region-name, .signposts, .info, .board, .note, .actions, .compass,
    .panel, .ponds, .sheet, .dialog-actions .button, .menu h1, .card, .door, .extras, .extras .button,
    .dailies, .daily, .stepper, .days, .who, .rules, .terms, .go, .go > *, .versus .name-tag`;
  const scope = [...document.querySelectorAll('.screen, dialog')].at(-1);
  const all = (selector) => [...scope.querySelectorAll(selector)].filter((element) => element.offsetParent);
  const boxOf = (element) => element.getBoundingClientRect();
  const name = (element) => `${element.className || element.localName} “${element.textContent.slice(0, 24)}”`;
  const spill = (a, b) => Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom);
  const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
  const pairsOf = (items) =>
    items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other]));
  const wholeWindow = new DOMRect(0, 0, innerWidth, innerHeight);
  const faults = [];

  for (const control of all('button, input, textarea')) {
    const { width, height } = boxOf(control);
    if (Math.min(width, height) < 43.5) faults.push(`too small: ${name(control)}`);
  }

  const parts = all(PARTS);
  for (const part of parts)
    if (spill(boxOf(part), wholeWindow) > 0.5) faults.push(`off screen: ${name(part)}`);
  for (const [one, other] of pairsOf(parts))
    if (!one.contains(other) && overlap(boxOf(one), boxOf(other)) > 0.5)
      faults.push(`overlapping: ${name(one)} and ${name(other)}`);

  const lines = [];
  for (const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    const element = texts.currentNode.parentElement;
    const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!isShown || element.closest('.unseen, .badge, svg')) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    for (const { x, y, width, height } of range.getClientRects()) {
      if (width === 0) continue;
      // A line's box is taller than its letters.
      const line = new DOMRect(x, y + 3, width, height - 6);
      let scroller = null;
      for (let around = element; around !== scope && !scroller; around = around.parentElement) {
        const { overflowX, overflowY, webkitLineClamp } = getComputedStyle(around);
        const box = boxOf(around);
        // A screen reader's label is cut to a pixel on purpose, and a player's long name to a few lines.
        const isCut = box.width <= 1 || (around.dir === 'auto' && webkitLineClamp !== 'none');
        if (isCut && overflowX === 'hidden') scroller = around;
        else if (overflowY === 'auto') {
          scroller = around;
          if (overflowX !== 'auto' || around.matches('.dialog-body, .sheet'))
            if (line.left < box.left - 0.5 || line.right > box.right + 0.5)
              faults.push(`clipped: ${name(element)}`);
        } else if (spill(line, box) > 0.5) {
          if (around.matches(HOLDERS)) faults.push(`overflowing: ${name(around)}`);
          else if (overflowX !== 'visible') faults.push(`clipped: ${name(element)}`);
        }
      }
      if (!scroller && spill(line, wholeWindow) > 0.5) faults.push(`off screen: ${name(element)}`);
      lines.push({ element, scroller, core: new DOMRect(x, y + height / 4, width, height / 2) });
    }
  }
  for (const [one, other] of pairsOf(lines))
    if (one.scroller === other.scroller && one.element !== other.element && overlap(one.core, other.core) > 1)
      faults.push(`overlapping: ${name(one.element)} and ${name(other.element)}`);
  return [...new Set(faults)];
}

/** Words with a plain vowel, which no sentence of the pseudo-language has. */
export function escapedWords(seeds) {
  const scope = [...document.querySelectorAll('.screen, dialog')].at(-1);
  const texts = [scope, ...scope.querySelectorAll('*')]
    .filter((element) => !element.closest('[translate=no], [dir=auto], bdi'))
    .flatMap((element) => [
      ...['aria-label', 'aria-description', 'alt'].map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((node) => node.nodeValue),
    ]);
  texts.push(document.querySelector('[role=status]').textContent);
  // Cells and the compass's points are no words.
  const wordsOf = (text) => text?.match(/\p{L}{3,}/gu) ?? [];
  return [
    ...new Set(
      texts.filter((text) => wordsOf(text).some((word) => /[aeiou]/.test(word) && !seeds.includes(word))),
    ),
  ];
}
