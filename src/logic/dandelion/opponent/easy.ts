import type { Random } from '../../random.ts';
import type { Meadow, Move } from '../meadow.ts';
import { MODES, type Side, WINNERS } from '../modes.ts';
import { type Code, Sandbox } from './sandbox.ts';

interface Impression {
  readonly code: Code;
  /** How well the move seems to serve the goal, judged by the next gust alone. */
  readonly looks: number;
  /** From 0 for a certain loss to 1 for a certain win, between two random players. */
  readonly score: number;
  readonly losesAtOnce: boolean;
}

const MOVES_NOTICED = 18;
/** Shared between the moves noticed. */
const PLAYOUTS = 720;
const MOST_PLAYOUTS_PER_MOVE = 120;
const SHARE_DISMISSED = 1 / 4;
/** Newcomers find planting the harder job, so Easy gives more away as Wind. */
const SCORE_AIMED_AT: Readonly<Record<Side, number>> = { dandelion: 0.5, wind: 0.15 };
/** When every sensible gust scores more than this, Easy will blow a foolish one. */
const WELL_AHEAD = 0.4;
/**
 * In Normal a player who aims well is the one who gets swept. So Easy fears a sweep more than a win
 * by running out the rounds. Where seeds bloom, that would only leave too much bare.
 */
const WEIGHT_OF_OUTLASTING = 0.5;

/**
 * Of the moves that look sensible, the one that keeps the game closest. Some modes lean so far to
 * one side that merely careless play would still beat a beginner nearly every time.
 */
export function easyMove(meadow: Meadow, random: Random): Move {
  const sandbox = new Sandbox(meadow);
  const codes = random.shuffled(sandbox.codes()).slice(0, MOVES_NOTICED);
  const playouts = Math.min(MOST_PLAYOUTS_PER_MOVE, Math.floor(PLAYOUTS / codes.length));
  const noticed = codes.map((code) => impressionOf(code, playouts, meadow, sandbox, random));
  const safe = noticed.filter(({ losesAtOnce }) => !losesAtOnce);
  const byLooks = (safe.length > 0 ? safe : noticed).toSorted((a, b) => a.looks - b.looks);
  const sensible = byLooks.slice(Math.floor(byLooks.length * SHARE_DISMISSED));
  const isWellAhead = meadow.turn === 'wind' && sensible.every(({ score }) => score > WELL_AHEAD);
  const choices = isWellAhead ? byLooks : sensible;
  const miss = ({ score }: Impression): number => Math.abs(score - SCORE_AIMED_AT[meadow.turn]);
  return sandbox.moveOf(choices.reduce((best, each) => (miss(each) < miss(best) ? each : best)).code);
}

function impressionOf(
  code: Code,
  playouts: number,
  { turn, setup }: Meadow,
  sandbox: Sandbox,
  random: Random,
): Impression {
  const fearsSweeps = turn === 'wind' && setup.goal === 'last-cell' && !MODES[setup.mode].blooms;
  let bare = 0;
  let total = 0;
  for (let count = 0; count < playouts; count++) {
    sandbox.play(code);
    if (sandbox.turn === 'wind' && !sandbox.ending) sandbox.play(sandbox.randomCode(random));
    bare += sandbox.bareCount;
    const score = sandbox.playOut(turn, random);
    total += fearsSweeps && sandbox.ending === 'out-of-rounds' ? score * WEIGHT_OF_OUTLASTING : score;
    sandbox.reset();
  }
  sandbox.play(code);
  const losesAtOnce = sandbox.winner !== null && sandbox.winner !== turn;
  sandbox.reset();
  const winners = WINNERS[setup.goal];
  const wantsItFull = turn === winners['gust-filled'] || turn === winners['flower-filled'];
  return { code, looks: wantsItFull ? -bare : bare, score: total / playouts, losesAtOnce };
}
