import { newOwn } from '../../src/logic/pond/match.ts';
import { hop } from '../../src/logic/pond/rules.ts';
import { World } from './world.ts';

/** Its one route is a2 b2 b1 c1 c2 c4. */
const ROWS = ['.oo.', '@oo.', '....', '..o.'];

export const inPond = (rows = ROWS) =>
  new World().open().do((_, app) => app.start({ kind: 'pond', outing: newOwn(rows) }));
export const use = (tab, tool) => tab.do((session) => session.pencil[tool]());
export const held = (rows) => use(inPond(rows), 'toggle');
export const follow = (tab) => tab.do((session) => session.follower.start());
export const linksIn = (tab) => tab.session.pencil.marks.links.toSorted().join(' ');

export function tap(tab, cells) {
  for (const cell of cells.split(' ')) tab.session.press(cell);
  return tab;
}

export function drag(tab, cells) {
  for (const [index, cell] of cells.split(' ').entries()) tab.session.pencil.drag(cell, index === 0);
  return tab;
}

export const trailOf = (pond, hops) => [...hops].reduce((before, way) => hop(before, way).state, pond).trail;

export const hint = (tab) => tab.do((session) => session.askForHint());
