import { SOUNDS } from '../../assets/sounds.ts';
import { BARE } from '../../logic/dandelion/meadow.ts';
import { cellsWith } from '../../logic/garden/rules.ts';
import type { Cell } from '../../logic/grid.ts';
import type { BoardCommand } from '../../platform/commands.ts';
import { listenToHolds } from '../../platform/holds.ts';
import type { CommonEvent } from '../../play/activity.ts';
import type { GardenSession, SessionEvent } from '../../play/garden/session.ts';
import { gardenMap } from '../../ui/garden/garden-map.ts';
import { GardenPage } from '../../ui/garden/garden-page.tsx';
import { BoardGrid, cellOf } from '../../ui/kit/board.tsx';
import { isUsingKeys, moveFocus } from '../../ui/kit/focus.ts';
import { drawGardener } from '../dandelion/dandelion-view.ts';
import { mapScene } from '../map/map-scene.tsx';
import { PageScene } from '../page-scene.ts';
import type { Stage } from '../shared/stage.ts';
import { GardenView } from './garden-view.ts';
import { drawCountry, sceneryOf } from './lawn.ts';

export class GardenScene extends PageScene<GardenSession> {
  private readonly session = this.subject;
  private readonly grid = new BoardGrid();
  private view: GardenView | null = null;
  private pointed: Cell | null = null;

  protected override mount(session: GardenSession): void {
    const { root, sound } = this.services;
    const { signal } = this;
    sound.visit(sceneryOf(session.data.id).soundscape);
    this.listen(session, (event) => this.onEvent(event));
    // A long hold is a look and plants nothing. Its preview stays, since the finger hid part of it.
    const point = (element: Element | null): void => this.point(cellOf(element));
    listenToHolds(root, { mayHold: () => !session.garden.ending, onOver: point, onLift: point }, signal);
    root.addEventListener('focusin', ({ target }) => isUsingKeys() && this.point(cellOf(target)), { signal });
  }

  protected override html() {
    return <GardenPage session={this.session} grid={this.grid} onPoint={(cell) => this.point(cell)} />;
  }

  protected draw(stage: Stage): void {
    const { garden, data, marking } = this.session;
    const [sky, bed] = [this.rectOf('.sky'), this.rectOf('.board')];
    const { unit } = stage.context;
    // As low as the bed allows, so that the forecast has sky behind it.
    const horizon = Math.max(
      sky.y + sky.height + unit * 0.4,
      Math.min(sky.y + sky.height + unit * 2.6, bed.y - unit),
    );
    drawCountry(stage, sceneryOf(data.id), horizon, bed, this.rectsOf('.plaque, .note, .actions, .outcome'));
    this.view = new GardenView(stage, this.rectOf('[role=grid]'), this.rectOf('.wind-perch'), garden);
    this.view.annotate({ marking, pointed: this.pointed });
  }

  protected override onPageReady(): void {
    const bare = cellsWith(this.session.garden, BARE);
    if (bare.length > 0 && !bare.includes(this.grid.cursor) && this.grid.hasFocus)
      this.grid.focus(bare[bare.length >> 1]);
  }

  protected override onCommand(command: BoardCommand): void {
    const { session, grid } = this;
    if (command.type === 'confirm') session.plant(grid.cursor);
    if (command.type !== 'arrow') return;
    if (session.isAtResults) return void moveFocus(command.direction);
    grid.moveCursor(command.direction);
    this.point(grid.cursor);
  }

  protected override back(): void {
    this.session.back();
  }

  private point(pointed: Cell | null): void {
    if (pointed === this.pointed) return;
    this.pointed = pointed;
    this.view?.annotate({ marking: this.session.marking, pointed });
  }

  private onEvent(event: SessionEvent | CommonEvent): void {
    const { view, session } = this;
    const { sound } = this.services;
    if (event.type === 'played') {
      this.pointed = null;
      view?.play(event.events, session.garden);
    } else if (event.type === 'jumped') {
      sound.play(SOUNDS.undo);
      view?.show(session.garden);
    } else if (event.type === 'refused') {
      sound.play(SOUNDS.refuse);
      if (event.cell) view?.refuse(event.cell);
    } else if (session.note.tone === 'hint') sound.play(SOUNDS.hint);
    view?.annotate({ marking: session.marking, pointed: this.pointed });
  }
}

export const GardenMapScene = mapScene(gardenMap, drawGardener);
