import { legalMoves } from '../../src/logic/dandelion/rules.ts';
import { winningMoves } from '../../src/logic/dandelion/solver/index.ts';
import { World } from './world.ts';

export const newTab = () => new World().open();
export const best = (meadow) => winningMoves(meadow)[0] ?? legalMoves(meadow)[0];

export function worst(meadow) {
  const winning = winningMoves(meadow);
  return legalMoves(meadow).find((move) => !winning.includes(move)) ?? winning[0];
}

export function playOut(tab, choose) {
  while (!tab.wait().session.meadow.winner) tab.move(choose(tab.session.meadow));
  return tab;
}

/** A button by the board. */
export const toolOf = (table, label) => table.display.tools.find((tool) => tool.label === label);
export const press = (table, label) => toolOf(table, label).run();
