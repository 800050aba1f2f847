import { stopOf } from '../../logic/garden/campaign.ts';
import { HAS } from '../../logic/garden/design.ts';
import type { Advice, Clue } from '../../logic/garden/hints.ts';
import { type Garden, type GardenEvent, play, replay } from '../../logic/garden/rules.ts';
import { type GardenData, gardenOf, previewOf } from '../../logic/garden/saved.ts';
import { nextGust } from '../../logic/garden/solver.ts';
import type { Cell } from '../../logic/grid.ts';
import type { KeptGame, Records } from '../../logic/progress/progress.ts';
import { listOf, say, sentences } from '../../logic/say.ts';
import type { App, Place } from '../app.ts';
import type { Message, Results } from '../message.ts';
import { PACE } from '../pace.ts';
import { Session } from '../session.ts';
import { MAP } from './launch.ts';
import { lossOf, promptFor } from './notes.ts';
import { resultsOf } from './results.ts';

export type SessionEvent =
  | { readonly type: 'played'; readonly events: readonly GardenEvent[] }
  | { readonly type: 'refused'; readonly cell?: Cell };

/** What is pointed out on the bed. */
export interface Marking {
  readonly kind: 'left' | 'key' | 'flower';
  readonly cells: readonly Cell[];
  readonly clue?: Clue;
}

/** The gust sets off while its flower is still opening. */
export const GUST_DELAY_MS = 320;

/** How long a flower, and the gust that follows it, take to act out. */
export function lengthOf(events: readonly GardenEvent[]): number {
  return events.some(({ type }) => type === 'blew') ? GUST_DELAY_MS + PACE.gust : PACE.planting;
}

export class GardenSession extends Session<GardenData, SessionEvent> {
  garden: Garden;
  marking: Marking | null = null;
  /** The idea is given once, and the other two steps afresh for each flower. */
  private nextHint: 'idea' | 'clue' | 'flower' = 'idea';

  constructor(app: App, game: KeptGame<GardenData>) {
    super(app, game);
    this.garden = gardenOf(game.data);
  }

  override get home(): Place {
    return stopOf(this.data.id) ? MAP : 'today';
  }

  get results(): Results {
    return resultsOf(this.app, this.data);
  }

  /** Plants a flower, and blows its gust. */
  plant(cell: Cell): void {
    if (this.phase === 'ending') this.showResults();
    if (this.phase !== 'playing') return;
    if (this.garden.ending) return void this.showLoss({ type: 'refused' });
    const planted = play(this.garden, cell);
    if (!planted.ok)
      return void this.say({ text: planted.reason, tone: 'warning' }, { type: 'refused', cell });
    const blown = planted.state.ending ? null : play(planted.state, nextGust(planted.state));
    const garden = blown?.ok ? blown.state : planted.state;
    const events = [...planted.events, ...(blown?.ok ? blown.events : [])];
    if (!this.moveTo(garden)) return;
    if (garden.status === 'won') this.phase = 'ending';
    // The verdict waits for the seeds to land.
    if (garden.ending)
      this.wait(lengthOf(events), () => (garden.status === 'won' ? this.showResults() : this.showLoss()));
    this.say(garden.ending ? { text: say('garden.blowing'), spoken: null } : this.prompt(), {
      type: 'played',
      events,
    });
  }

  undo(flowers = 1): void {
    const { design, moves } = this.garden;
    if (this.phase !== 'playing') return;
    if (moves.length === 0) return void this.say({ text: say('garden.nothingPlanted') }, { type: 'refused' });
    const kept = moves.slice(0, Math.max(0, moves.length - 2 * flowers));
    if (this.moveTo(replay(design, kept), this.data.retries + 1)) this.say(this.prompt(), { type: 'jumped' });
  }

  restart(): void {
    this.undo(this.garden.design.forecast.length);
  }

  hint(): void {
    if (this.phase !== 'playing') return;
    this.stopWaiting();
    this.ask('gardenAdvice', [this.garden], (advice) => {
      if (!this.save({ ...this.data, hints: this.data.hints + 1 }, this.game.preview)) return;
      const note = this.take(advice);
      const cells = this.marking && say('common.markedCells', { cells: listOf(this.marking.cells) });
      this.say({ ...note, tone: 'hint', spoken: sentences(note.text, cells) });
    });
  }

  protected load(): void {
    this.garden = gardenOf(this.data);
    this.marking = null;
    if (this.nextHint === 'flower') this.nextHint = 'clue';
  }

  protected resume(): void {
    this.phase = 'playing';
    if (this.garden.ending) this.showLoss();
    else this.note = this.prompt();
  }

  /** Marks the bed for the next step of a hint, and gives its words. */
  private take(advice: Advice): Message {
    if (advice.type === 'undo') {
      this.marking = this.garden.ending && { kind: 'left', cells: lossOf(this.garden).cells };
      const action = { label: say('garden.goBack'), run: () => this.undo(advice.flowers) };
      return { text: say('garden.hintUndo', { count: advice.flowers }), action };
    }
    const { flower, clue, footholds } = advice;
    const idea = stopOf(this.data.id)?.garden.idea;
    if (this.nextHint === 'idea' && (idea || footholds.length > 0)) {
      this.nextHint = 'clue';
      this.marking = idea ? null : { kind: 'key', cells: footholds };
      return { text: idea ?? say('garden.hintFootholds', { count: footholds.length }) };
    }
    const isClueDue = this.nextHint !== 'flower';
    this.nextHint = 'flower';
    if (clue && isClueDue) {
      this.marking = { kind: 'key', cells: [clue.cell], clue };
      // Where Wind chooses there may be several ways on.
      const kind = HAS.unsureGusts(this.garden.design) ? 'unsure' : 'sure';
      return { text: say('garden.hintClue', { kind, gust: clue.gust + 1 }) };
    }
    this.marking = { kind: 'flower', cells: [flower] };
    return { text: say('garden.hintFlower') };
  }

  private moveTo(garden: Garden, retries = this.data.retries): boolean {
    this.stopWaiting();
    const data = { ...this.data, moves: garden.moves, retries };
    if (!this.save(data, previewOf(garden), garden.status === 'won' ? this.earnings(data) : undefined))
      return false;
    this.load();
    return true;
  }

  private earnings({ id, hints, retries }: GardenData): Partial<Records> {
    if (stopOf(id)) return { gardensSolved: [id], gardensUnaided: hints > 0 ? [] : [id] };
    return { [this.countsFor(id) ? 'dailyGardens' : 'offDayGardens']: { [id]: { retries, hints } } };
  }

  private prompt(): Message {
    return promptFor(this.data.id, this.garden, this.app.environment.device());
  }

  private showLoss(event?: SessionEvent): void {
    const { text, cells } = lossOf(this.garden);
    const action = { label: say('common.tryAgain'), run: () => this.restart() };
    const spoken = sentences(text, say('common.markedCells', { cells: listOf(cells) }));
    this.stopWaiting();
    this.marking = { kind: 'left', cells };
    this.say({ text, tone: 'warning', action, spoken }, event);
  }
}
