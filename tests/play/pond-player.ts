import { CARDINALS, ray } from '../../src/logic/grid.ts';
import { newOwn } from '../../src/logic/pond/match.ts';
import { hop } from '../../src/logic/pond/rules.ts';
import { routes } from '../../src/logic/pond/search/routes.ts';
import { World } from './world.ts';

/** Its one route is a2 b2 b1 c1 c2 c4. */
const ROWS = ['.oo.', '@oo.', '....', '..o.'];

/** A player who needs no tutorial. */
export const having = (records = {}) =>
  new World().open().do((_, app) => app.earn({ tutorials: { pond: 99 }, ...records }));
export const inPond = (rows = ROWS) =>
  having().do((_, app) => app.start({ kind: 'pond', match: newOwn(rows) }));
export const use = (tab, tool) => tab.do((session) => session.pencil[tool]());
export const held = (rows?) => use(inPond(rows), 'toggle');
export const hint = (tab) => tab.do((session) => session.askForHint());
export const restart = (tab) => tab.do((session) => session.restart());
export const pressNote = (tab) => tab.do((session) => session.note.action.run());

export const movesIn = (tab) => tab.session.state.match.moves;
export const linksIn = (tab) => tab.session.pencil.marks.links.toSorted().join(' ');
export const routeIn = ({ session }) => routes(session.state.pond, 1)[0];
export const solve = (tab) => tab.hop(routeIn(tab)).wait();
export const trailOf = (pond, hops) => [...hops].reduce((before, way) => hop(before, way).state, pond).trail;

export function tap(tab, cells) {
  for (const cell of cells.split(' ')) tab.session.press(cell);
  return tab.think();
}

/** Every cell that a finger passes over, going straight from each of these to the next. */
export function sweptBy(cells) {
  return cells.flatMap((cell, index) => {
    const lines = index > 0 ? CARDINALS.map((way) => ray(cells[index - 1], way, 8)) : [];
    const line = lines.find((each) => each.includes(cell)) ?? [cell];
    return line.slice(0, line.indexOf(cell) + 1);
  });
}

export function drag(tab, cells, isMeant = true) {
  for (const [index, cell] of sweptBy(cells.split(' ')).entries()) tab.session.pencil.drag(cell, index === 0);
  return tab.do((session) => session.pencil.endDrag(isMeant));
}
