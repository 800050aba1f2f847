import * as api from '../../../src/logic/pond/index.ts';

const ROWS = ['@oo', '.L.', '...'];
export const pond = api.start('a', 2);
export const outing = { kind: 'run', seed: 'a', level: 1, moves: '' };
const { state } = api.replayOuting(outing);

/** Sound arguments for each function. */
export const POND_CALLS = {
  act: [state, 'H'],
  analyse: [ROWS, 100],
  findHint: [pond, 100],
  fromRows: [ROWS],
  hasRoute: [ROWS, 100],
  hop: [pond, pond.route[0]],
  mistakeOf: [pond],
  next: [pond],
  nextEndless: [{ ...outing, kind: 'endless' }],
  parseRows: [ROWS],
  replayOuting: [outing],
  report: [pond],
  routes: [pond, 1, 100],
  rushPond: ['a', 1],
  start: ['a', 1],
  stop: [pond],
  toRows: [pond],
};
