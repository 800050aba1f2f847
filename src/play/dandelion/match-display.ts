import { type Match, sideInHand } from '../../logic/dandelion/match.ts';
import type { Meadow } from '../../logic/dandelion/meadow.ts';
import { whyItEnded } from '../../logic/dandelion/narration.ts';
import { capitalised } from '../../logic/words.ts';
import { type Aim, aimFor } from './aim.ts';
import type { MatchSession } from './match-session.ts';
import { scoreboardOf } from './scoring/standing.ts';
import { SCORE_SAYS } from './scoring/wording.ts';
import { seatOf } from './seats.ts';
import type { Display, Heading, Tool } from './table.ts';
import { LABELS } from './teaching-wording.ts';
import { SAYS, TURN_LABELS } from './wording.ts';

/** The live board of a match. `aids` are the tools that follow Undo and Restart. */
export function matchDisplay(session: MatchSession, aids: readonly Tool[]): Display {
  const { match, meadow, phase, better, foregone, canUndo, canRestart } = session;
  return {
    meadow,
    tense: 'live',
    awaits: phase === 'playing' ? 'player' : phase === 'waiting' ? 'computer' : 'nobody',
    isRiddle: match.puzzle !== null,
    heading: headingOf(session),
    marking: meadow.winner ? { cells: whyItEnded(meadow).cells } : { ...foregone, better },
    tools: [
      { label: LABELS.undo, purpose: 'undo', isSpent: !canUndo, run: () => session.undo() },
      { label: LABELS.restart, purpose: 'restart', isSpent: !canRestart, run: () => session.restart() },
      ...aids,
    ],
  };
}

function headingOf(session: MatchSession): Heading {
  const { data, match, meadow } = session;
  const side = meadow.winner ?? meadow.turn;
  const score = scoreboardOf(session);
  const lastWord = score
    ? { name: SCORE_SAYS.gameOver, value: capitalised(match.setup.mode) }
    : { name: SAYS.winner, value: capitalised(side) };
  return {
    side,
    turn: meadow.winner ? lastWord : { name: TURN_LABELS[seatOf(data, side)], value: capitalised(side) },
    aside: match.computer ? { name: SAYS.against, value: capitalised(match.computer) } : undefined,
    score: score?.figure,
    goal: { ...aimIn(match, meadow), ...(score && { name: score.heading, text: score.goal }) },
  };
}

/** The goal of whoever holds the controls. */
export function aimIn(match: Match, meadow: Meadow): Aim {
  return aimFor(match.setup, sideInHand(match, meadow));
}
