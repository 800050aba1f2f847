import { makeCode } from '../../src/logic/codes/index.ts';
import { legalMoves } from '../../src/logic/dandelion/rules.ts';
import { winningMoves } from '../../src/logic/dandelion/solver/index.ts';
import { chooseMode, chooseSize, chooseWho, startVersus } from '../../src/play/dandelion/versus.ts';
import { World } from './world.ts';

export const newTab = () => new World().open();
export const best = (meadow) => winningMoves(meadow)[0] ?? legalMoves(meadow)[0];

export function worst(meadow) {
  const winning = winningMoves(meadow);
  return legalMoves(meadow).find((move) => !winning.includes(move)) ?? winning[0];
}

/** Goes through Versus to a board. */
export function begin(tab, who, mode = 'normal', size?) {
  return tab.do((_, app) => {
    chooseWho(app, who);
    chooseMode(app, mode);
    if (size) chooseSize(app, size);
    startVersus(app);
  });
}

export const codeIn = (tab) => makeCode({ kind: 'match', match: tab.session.match });
export const stepsIn = (tab) => tab.session.results.steps.map(({ label }) => label);

export function playOut(tab, choose) {
  while (!tab.wait().session.meadow.winner) tab.move(choose(tab.session.meadow));
  return tab;
}

/** A button by the board. */
export const toolOf = (board, label) => board.display.tools.find((tool) => tool.label === label);
export const press = (board, label) => toolOf(board, label).run();
