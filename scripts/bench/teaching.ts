// Whether what the game teaches works. `npx tsx scripts/bench/teaching.ts 5` plays five times as many games.

import { type Level, SIDES, type Side } from '../../src/logic/dandelion/modes.ts';
import { chooseMove } from '../../src/logic/dandelion/opponent/choose.ts';
import { percent, printTable } from './figures.ts';
import { nameOf, scaleAsked, VARIANTS, winRate } from './games.ts';
import { HINT_TARGET, hintsIn, type JudgedHint, shareNamed } from './hints.ts';
import {
  aimingBeginner,
  beginner,
  firstLessonPlayer,
  ideasPlayer,
  type Player,
  randomPlayer,
} from './players.ts';

/** By the board's size. */
const GAMES: Readonly<Record<number, number>> = { 5: 100, 6: 100, 7: 100, 10: 40, 15: 20 };
const FIRST_GAMES = 500;
const GAMES_HINTED = 300;
const scale = scaleAsked();

function printWinsAgainst(level: Level): void {
  const computer: Player = (meadow, seed) => chooseMove(meadow, level, seed);
  const rows = VARIANTS.map((variant) => {
    const games = GAMES[variant.size] * scale;
    const rate = (side: Side, player: Player): string =>
      percent(winRate([variant], games, side, player, computer));
    return {
      Game: nameOf(variant),
      Games: games,
      'Dandelion: beginner': rate('dandelion', beginner),
      'Dandelion: aiming': rate('dandelion', aimingBeginner),
      'Dandelion: pupil': rate('dandelion', ideasPlayer),
      'Wind: beginner': rate('wind', beginner),
      'Wind: pupil': rate('wind', ideasPlayer),
    };
  });
  printTable(`Wins against ${level}`, rows);
}

/** Dandelion is the favoured side of every 5×5 mode. */
function printFirstWins(games: number): void {
  const easy: Player = (meadow, seed) => chooseMove(meadow, 'easy', seed);
  const rows = VARIANTS.filter(({ size }) => size === 5).map((variant) => {
    const [random, taught] = [randomPlayer, firstLessonPlayer].map((player) =>
      winRate([variant], games, 'dandelion', player, easy),
    );
    return {
      Game: nameOf(variant),
      Random: percent(random),
      'First lesson': percent(taught),
      Target: `under 30% and over 70%: ${random < 0.3 && taught > 0.7 ? 'met' : 'MISSED'}`,
    };
  });
  printTable(`Wins as Dandelion against Easy (${games} games a figure)`, rows);
}

function hintRow(name: string, hints: readonly JudgedHint[]): Record<string, string | number> {
  return {
    Hints: name,
    Positions: hints.length,
    'Names an idea': percent(shareNamed(hints)),
    'That rules out every losing move': percent(
      hints.filter(({ ruledOut }) => ruledOut === 1).length / hints.length,
    ),
  };
}

function printHints(games: number): void {
  const groups = VARIANTS.filter(({ size }) => size === 5).flatMap(({ mode }) => {
    const hints = hintsIn(mode, games);
    return SIDES.map((side) => ({
      name: `${mode}, ${side}`,
      hints: hints.filter((hint) => hint.side === side),
    }));
  });
  const all = groups.flatMap(({ hints }) => hints);
  const verdict = shareNamed(all) >= HINT_TARGET ? 'met' : 'MISSED';
  printTable(`Hints in won 5×5 positions with a losing move (${games} games a mode)`, [
    ...groups.map(({ name, hints }) => hintRow(name, hints)),
    hintRow(`All (target ${percent(HINT_TARGET)}: ${verdict})`, all),
  ]);
}

printFirstWins(FIRST_GAMES * scale);
printHints(GAMES_HINTED * scale);
printWinsAgainst('easy');
printWinsAgainst('medium');
