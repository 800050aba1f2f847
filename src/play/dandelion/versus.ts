import { type Match, newMatch, TWO_PLAYERS } from '../../logic/dandelion/match.ts';
import { LEVELS, type Level, MODES, type Mode, type Side } from '../../logic/dandelion/modes.ts';
import { favouredSide } from '../../logic/dandelion/opponent/favoured.ts';
import { bestKnownScore } from '../../logic/dandelion/scoring/records.ts';
import type { Records, Settings } from '../../logic/progress/progress.ts';
import type { App } from '../app.ts';

type Board = Settings['setup'];

export type Standing = 'open' | 'solved' | 'unaided';
export type Who = Level | 'here' | 'code';

/** Master solves boards of this size from the first move. */
const SOLVED_SIZE = 5;

/** How the records name a level of the computer in one mode, with the player's side. Any of the mode's boards counts. */
export const opponentKey = (mode: Mode, side: Side, level: Level): string => `${mode} ${side} ${level}`;

/** The best against any of these levels. */
export function standingAgainst(records: Records, mode: Mode, side: Side, ...levels: Level[]): Standing {
  const isIn = (keys: readonly string[]): boolean =>
    levels.some((level) => keys.includes(opponentKey(mode, side, level)));
  return isIn(records.beatenUnaided) ? 'unaided' : isIn(records.beaten) ? 'solved' : 'open';
}

export function canBeBeaten(board: Board, side: Side, level: Level | null): boolean {
  return level !== 'master' || board.size > SOLVED_SIZE || favouredSide(board).side === side;
}

/** The level above this match's, unless it cannot be beaten here. */
export function nextLevel({ setup, side, computer }: Match): Level | undefined {
  const next = computer ? LEVELS.at(LEVELS.indexOf(computer) + 1) : undefined;
  return next && canBeBeaten(setup, side, next) ? next : undefined;
}

export function isRecordMatched({ soloBests }: Records, size: number): boolean {
  return soloBests[size] >= bestKnownScore(size);
}

/** What Versus has chosen. Solo is against nobody, and a game by code begins with the player's own flower. */
export function choicesIn({ setup, players }: Settings): { who: Who | null; side: Side; hasSides: boolean } {
  const who = MODES[setup.mode].isAlone ? null : (players.computer ?? (players.isByCode ? 'code' : 'here'));
  const hasSides = who !== null && players.computer !== null;
  return { who, side: hasSides ? players.side : 'dandelion', hasSides };
}

export function chooseWho(app: App, who: Who): void {
  const { players } = app.progress.settings;
  const computer = who === 'here' || who === 'code' ? null : who;
  if (!choicesIn(app.progress.settings).who) chooseMode(app, 'normal');
  app.changeSettings({ players: { ...players, computer, isByCode: who === 'code' } });
}

/** Solo opens on the size last chosen for it, or else the smallest with a record left to match. */
export function chooseMode(app: App, mode: Mode): void {
  const { settings, records } = app.progress;
  const { sizes, goals, isAlone } = MODES[mode];
  const size = isAlone && (settings.moreWays.size ?? sizes.find((each) => !isRecordMatched(records, each)));
  app.changeSettings({ setup: { mode, size: size || sizes[0], goal: goals[0] } });
}

export function chooseSize(app: App, size: number): void {
  const { setup, moreWays } = app.progress.settings;
  app.changeSettings({
    setup: { ...setup, size },
    ...(MODES[setup.mode].isAlone && { moreWays: { ...moreWays, size } }),
  });
}

export function startVersus(app: App): void {
  const { settings } = app.progress;
  const { who, hasSides } = choicesIn(settings);
  const match = newMatch(
    settings.setup,
    hasSides ? settings.players : TWO_PLAYERS,
    app.environment.freshSeed(),
  );
  app.start({ kind: 'dandelion', match, arrivedAt: who === 'code' ? 0 : undefined });
}

/** Starts a new series, which Versus then offers too. */
export function challenge(app: App, { setup: { mode, size, goal }, side }: Match, computer: Level): void {
  app.changeSettings({ setup: { mode, size, goal }, players: { side, computer } });
  startVersus(app);
}
