import { SOUNDS } from '../../assets/sounds.ts';
import type { Meadow, Move } from '../../logic/dandelion/meadow.ts';
import { isCell } from '../../logic/grid.ts';
import type { Command } from '../../platform/keys.ts';
import { previewOf } from '../../play/dandelion/preview.ts';
import type { Display, Table, TableEvent } from '../../play/dandelion/table.ts';
import { dependingOn } from '../../play/dandelion/teaching-wording.ts';
import { tapAgain } from '../../play/dandelion/wording.ts';
import { DandelionPage } from '../../ui/dandelion/dandelion-page.ts';
import { PageScene } from '../page-scene.ts';
import type { Stage } from '../shared/stage.ts';
import { MeadowControls } from './meadow-controls.ts';
import { MeadowView } from './meadow-view.ts';

export interface Seating {
  readonly table: Table;
  readonly bar: readonly HTMLElement[];
  /** The position before a move that is to be seen arriving. */
  readonly before?: Meadow;
}

/** The Dandelion board, showing whatever its table displays. */
export abstract class TableScene<Data> extends PageScene<Data> {
  private table!: Table;
  private page!: DandelionPage;
  private controls!: MeadowControls;
  private view!: MeadowView;
  private before: Meadow | undefined;

  protected abstract seat(data: Data): Seating;

  protected mount(data: Data): HTMLElement {
    const { table, bar, before } = this.seat(data);
    const onPoint = (move: Move | null): void => this.controls.point(move);
    this.table = table;
    this.before = before;
    this.page = new DandelionPage(table, bar, {
      board: { onPoint, onPress: (cell, isImprecise) => this.controls.press(cell, isImprecise) },
      compass: { onPoint, onPress: (wind) => this.controls.pressWind(wind) },
    });
    const listener = {
      onAim: () => this.decorate(),
      onSelect: (move: Move) => this.onSelect(move),
      onRelease: () => this.page.note.show(table.note),
    };
    this.controls = new MeadowControls(table, this.page, listener, this.signal);
    this.listen(table, (event) => this.onEvent(event));
    return this.page.element;
  }

  protected draw(stage: Stage): void {
    const { display } = this.page;
    this.view = new MeadowView(stage, this.page, { ...display, meadow: this.before ?? display.meadow });
    this.decorate();
  }

  protected begin(): void {
    this.before = undefined;
    this.view.show(this.page.display);
    this.controls.reset();
    this.page.note.show(this.table.note);
  }

  obey(command: Command): void {
    this.controls.obey(command);
  }

  protected onEvent(event: TableEvent): void {
    const { page, view, controls } = this;
    const { sound } = this.services;
    const was = page.display;
    page.show();
    if (event.type === 'jumped') sound.hush();
    view.show(page.display, event.type === 'jumped');
    if (momentOf(was) !== momentOf(page.display) || !page.hasFocus) controls.reset();
    const [better] = page.display.marking.better ?? [];
    if (event.type === 'hinted' && better && page.display.awaits === 'player') controls.offer(better);
    if (event.type === 'refused' && isCell(event.move)) view.board.refuse(event.move);
    if (event.type !== 'changed') sound.play(SOUNDS[SOUND_NAMES[event.type]]);
    page.note.show(this.table.note);
    this.decorate();
  }

  private onSelect(move: Move): void {
    const { page } = this;
    const preview = previewOf(page.display, move);
    const text = preview?.kind === 'wind' ? dependingOn(preview.wind, preview.cells) : tapAgain(move);
    this.services.sound.play(SOUNDS.select);
    page.note.show({ text });
  }

  private decorate(): void {
    const preview = previewOf(this.page.display, this.controls.aim);
    this.services.idle.stir();
    this.page.preview(preview);
    this.view.decorate(this.page.display, preview, this.page.sure);
  }
}

const SOUND_NAMES = { jumped: 'undo', refused: 'refuse', hinted: 'hint', solved: 'won' } as const;

function momentOf({ meadow, tense, awaits }: Display): string {
  return [tense, awaits, ...meadow.moves].join();
}
