import { createRandom } from '../../random.ts';
import { type PlainKey, say, sentences } from '../../say.ts';
import { moveName } from '../compass.ts';
import { WORDING } from '../ideas/claims.ts';
import { clueFor } from '../ideas/clue.ts';
import { type Account, accountOf, type Explanation, judgedOptions } from '../ideas/explain.ts';
import { isSolvable } from '../ideas/line.ts';
import { Outlook } from '../ideas/outlook.ts';
import { optionsIn } from '../ideas/playbook.ts';
import { CUES, type IdeaName } from '../ideas/readings.ts';
import { type Judged, reasonsFor } from '../ideas/reasons.ts';
import { type Pointer, pointer } from '../ideas/steps.ts';
import { BARE, cellsWith, type Meadow, type Move } from '../meadow.ts';
import { MODES } from '../modes.ts';
import { SCORERS } from '../scoring/players.ts';
import { adviceFor, type Hint, type Prospect } from './advice.ts';

/** A hint in three steps. */
export interface Guide {
  readonly verdict: Prospect;
  /** First the idea, and its cells on the board as it stands. */
  readonly nudge: Pointer;
  /** Then one cell and one wind, unless that would tell nothing. */
  readonly clue: Pointer | null;
  readonly move: Move;
  readonly explanation: Explanation;
}

interface Choice {
  readonly verdict: Prospect;
  readonly move: Move;
  readonly options: readonly Judged[];
}

/** A first hint may mark this many bare cells, or this share of them. */
const FEW_CELLS = 10;
const MOST_MARKED = 2 / 3;

const PROVED: Readonly<Record<Prospect, boolean | null>> = { winning: true, lost: false, estimate: null };

/** A best move for the side to move, and why. The same game always gets the same hint. */
export function hintFor(meadow: Meadow): Hint {
  const { scoring } = MODES[meadow.setup.mode];
  if (scoring) return SCORERS[scoring].hint(meadow, createRandom('hint', ...meadow.moves));
  const choice = choiceIn(meadow);
  const { verdict, move, options } = choice;
  const account = accountOf(meadow, move, options);
  const reason = sentences(say(openingFor(choice, account), { move: moveName(move) }), account.why);
  return { move, verdict, reason, cells: account.explanation.cells };
}

/** The move of `hintFor`, with what to say first and a line to act out. It prefers an idea as `explain` does. */
export function guideFor(meadow: Meadow, preferred?: IdeaName): Guide {
  const choice = (MODES[meadow.setup.mode].scoring ? choiceForScore : choiceIn)(meadow);
  const { verdict, move, options } = choice;
  const account = accountOf(meadow, move, options, preferred);
  const { explanation } = account;
  const nudge = nudgeFor(meadow, choice, account);
  const clue = clueFor(meadow, options, explanation, nudge);
  const isTaught = preferred !== undefined && preferred === account.reason?.idea;
  if (isTaught || !marksNearlyAll(nudge, meadow)) return { verdict, nudge, clue, move, explanation };
  const { cells } = clue ?? explanation.steps[explanation.steps.length - 1];
  const text = warned(verdict, 'nudge.readAhead');
  return { verdict, nudge: { text, cells, winds: [] }, clue, move, explanation };
}

/** Such a first hint points at nothing, so it marks the clue's cell instead, or those where the game will end. */
function marksNearlyAll({ cells }: Pointer, meadow: Meadow): boolean {
  const bare = cellsWith(meadow, BARE);
  return bare.filter((cell) => cells.includes(cell)).length > Math.max(FEW_CELLS, MOST_MARKED * bare.length);
}

function warned(verdict: Prospect, nudge: PlainKey): string {
  return sentences(
    verdict === 'lost' && say('nudge.lost'),
    verdict === 'estimate' && say('nudge.estimate'),
    say(nudge),
  );
}

function openingFor({ verdict, move, options }: Choice, { reason, explanation }: Account) {
  if (verdict === 'lost') return reason && explanation.line.length > 1 ? 'advice.lost' : 'advice.hopeless';
  if (verdict === 'estimate') return 'advice.estimate';
  if (options.every((each) => each.move === move || each.wins === false)) return 'advice.onlyWin';
  return options.every(({ wins }) => wins) ? 'advice.anyWin' : 'advice.wins';
}

/** The solver proves wins, not scores, so it has no verdict here. */
function choiceForScore(meadow: Meadow): Choice {
  const options = optionsIn(meadow).map((option) => ({ ...option, wins: null }));
  return { verdict: 'estimate', move: hintFor(meadow).move, options };
}

function choiceIn(meadow: Meadow): Choice {
  const solved = isSolvable(meadow) ? judgedOptions(meadow) : null;
  if (solved?.some(({ wins }) => wins))
    return { verdict: 'winning', move: plainestWin(solved), options: solved };
  const { verdict, moves } = adviceFor(meadow, createRandom('hint', ...meadow.moves));
  const options = solved ?? judgedOptions(meadow, moves[0], PROVED[verdict]);
  const [{ move }] = options.filter((option) => moves.includes(option.move));
  return { verdict: solved ? 'lost' : verdict, move, options };
}

/** A win on the spot, or else the win that an idea tells best from the losing moves. */
function plainestWin(options: readonly Judged[]): Move {
  const plainness = (option: Judged): number =>
    option.next.winner ? 2 : (reasonsFor(option, options)[0]?.share ?? 0);
  const wins = options.filter(({ wins }) => wins);
  if (wins.length === options.length) return wins[0].move;
  return wins.map((option) => ({ ...option, worth: plainness(option) })).sort((a, b) => b.worth - a.worth)[0]
    .move;
}

function nudgeFor(meadow: Meadow, choice: Choice, account: Account): Pointer {
  const { explanation, reason } = account;
  const { wins, line, cells } = explanation;
  const opening = openingFor(choice, account);
  if (wins && line.length === 1) return { text: say('nudge.winNow'), cells, winds: [] };
  if (opening === 'advice.hopeless') return { text: say('nudge.hopeless'), cells, winds: [] };
  if (opening === 'advice.anyWin' && !reason) return { text: say('nudge.anyWin'), cells, winds: [] };
  const cue = reason && CUES[reason.idea](new Outlook(meadow), reason);
  if (!reason || !cue?.places.length)
    return { text: warned(choice.verdict, 'nudge.readAhead'), cells, winds: [] };
  return pointer(warned(choice.verdict, WORDING[reason.idea].nudge), cue, meadow);
}
