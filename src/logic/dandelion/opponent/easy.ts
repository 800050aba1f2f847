import type { Random } from '../../random.ts';
import { Outlook } from '../ideas/outlook.ts';
import { meadowOf } from '../match.ts';
import { type Meadow, type Move, roundOf } from '../meadow.ts';
import { type Goal, type Side, WINNERS } from '../modes.ts';
import { after, legalMoves } from '../rules.ts';
import { type Code, Sandbox } from './sandbox.ts';

interface Impression {
  readonly move: Move;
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
/** A player is taken to aim if, on average, each flower was as good as this share of those on offer. */
const WELL_AIMED: Readonly<Record<Goal, number>> = { 'keep-a-gap': 0.85, cover: 0.8, 'last-cell': 0.95 };
/** In Normal, luck alone often keeps a cell out of reach until this round. */
const ROUND_OF_MERCY = 6;
/** How much a weak gust is preferred before that round and from it on, beside one that tests the player. */
const MERCY = { early: -0.1, late: 2 };

/** On 5×5, where Dandelion is favoured, Easy's Wind must be beaten by the first lesson. Elsewhere it keeps the game close. */
export function easyMove(meadow: Meadow, random: Random): Move {
  const noticed = impressionsIn(meadow, random);
  const isEarned = meadow.turn === 'wind' && meadow.setup.size === 5;
  return (isEarned ? earned : closest)(meadow, noticed).move;
}

/** A weak gust for a player who minds which cells are out of reach, and the strongest for one who does not. */
function earned(meadow: Meadow, noticed: readonly Impression[]): Impression {
  const isLastCell = meadow.setup.goal === 'last-cell';
  if (!isLastCell || outOfReach(meadow) === 0) {
    const sign = aimOf(meadow) >= WELL_AIMED[meadow.setup.goal] ? 1 : -1;
    return least(noticed, ({ score }) => sign * score);
  }
  // A test: the gust after which the fewest flowers keep a cell, so long as one does.
  const mercy = roundOf(meadow) >= ROUND_OF_MERCY ? MERCY.late : MERCY.early;
  return least(noticed, ({ move, score }) => {
    const flowers = following(after(meadow, [move]));
    const keeping = flowers.filter((next) => next.winner || outOfReach(next) > 0).length / flowers.length;
    return (keeping || 2) + mercy * score;
  });
}

/** From 0 to 1, how well the flowers so far left few cells out of reach, or many where the goal is a gap. */
function aimOf({ setup, moves }: Meadow): number {
  const worth = (next: Meadow): number => (setup.goal === 'keep-a-gap' ? 1 : -1) * outOfReach(next);
  let total = 0;
  for (let ply = 0; ply < moves.length; ply += 2) {
    const before = meadowOf({ setup, moves }, ply);
    const played = worth(after(before, [moves[ply]]));
    const flowers = following(before);
    total += flowers.filter((next) => worth(next) <= played).length / flowers.length;
  }
  return total / Math.ceil(moves.length / 2);
}

/**
 * Of the moves that look sensible, the one that keeps the game closest. Some modes lean so far to
 * one side that merely careless play would still beat a beginner nearly every time.
 */
function closest({ turn }: Meadow, noticed: readonly Impression[]): Impression {
  const byLooks = noticed.toSorted((a, b) => a.looks - b.looks);
  const sensible = byLooks.slice(Math.floor(byLooks.length * SHARE_DISMISSED));
  const isWellAhead = turn === 'wind' && sensible.every(({ score }) => score > WELL_AHEAD);
  return least(isWellAhead ? byLooks : sensible, ({ score }) => Math.abs(score - SCORE_AIMED_AT[turn]));
}

/** Some of the moves, without those that lose on the spot if that leaves any. */
function impressionsIn(meadow: Meadow, random: Random): Impression[] {
  const { turn, setup } = meadow;
  const sandbox = new Sandbox(meadow);
  const codes = random.shuffled(sandbox.codes()).slice(0, MOVES_NOTICED);
  const playouts = Math.min(MOST_PLAYOUTS_PER_MOVE, Math.floor(PLAYOUTS / codes.length));
  const winners = WINNERS[setup.goal];
  const wantsItFull = turn === winners['gust-filled'] || turn === winners['flower-filled'];
  const impressionOf = (code: Code): Impression => {
    let bare = 0;
    let total = 0;
    for (let count = 0; count < playouts; count++) {
      sandbox.play(code);
      if (sandbox.turn === 'wind' && !sandbox.ending) sandbox.play(sandbox.randomCode(random));
      bare += sandbox.bareCount;
      total += sandbox.playOut(turn, random);
      sandbox.reset();
    }
    const move = sandbox.moveOf(code);
    const { winner } = after(meadow, [move]);
    return {
      move,
      looks: wantsItFull ? -bare : bare,
      score: total / playouts,
      losesAtOnce: winner !== null && winner !== turn,
    };
  };
  const noticed = codes.map(impressionOf);
  const safe = noticed.filter(({ losesAtOnce }) => !losesAtOnce);
  return safe.length > 0 ? safe : noticed;
}

function following(meadow: Meadow): Meadow[] {
  return legalMoves(meadow).map((move) => after(meadow, [move]));
}

function outOfReach(meadow: Meadow): number {
  return new Outlook(meadow).outOfReach().length;
}

function least(noticed: readonly Impression[], costOf: (impression: Impression) => number): Impression {
  const costs = noticed.map(costOf);
  return noticed[costs.indexOf(Math.min(...costs))];
}
