// Films a garden and a pond being solved, with only their boards in view. The covers are cut from these frames.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { Film, FRAME_MS, type Framing, type Studio } from './film.ts';
import { gardenNamed, pondNamed } from './puzzles.ts';

export const PANEL = { width: 476, height: 500 };
/** Holds `garden-0.png`, `pond-0.png` and so on. */
export const FRAMES = 'screenshots/store';
const LENGTH_MS = 7500;
const HOP_MS = 400;

type Box = [left: number, top: number, width: number, height: number];

function showingOnly(boxes: Record<string, Box>, style = ''): Framing {
  const rules = Object.entries(boxes).map(
    ([selector, [left, top, width, height]]) => `.screen ${selector} {
      visibility: visible !important; position: fixed !important; inset: ${top}px auto auto ${left}px !important;
      width: ${width}px !important; height: ${height}px !important; margin: 0 !important }`,
  );
  return {
    ...PANEL,
    style: `.screen > *, .ruler { visibility: hidden !important } ${rules.join('')} ${style}`,
  };
}

async function finish(film: Film, name: string): Promise<void> {
  await film.shoot(LENGTH_MS - film.frames.length * FRAME_MS);
  for (const [index, frame] of film.frames.entries()) writeFileSync(`${FRAMES}/${name}-${index}.png`, frame);
  await film.close();
}

async function filmGarden(studio: Studio): Promise<void> {
  const { screen, rest } = gardenNamed('Down the Tulip');
  const boxes: Record<string, Box> = { '.sky': [98, 106, 280, 62], '.board-slot': [101, 165, 274, 274] };
  const film = await Film.open(studio, screen, showingOnly(boxes, '.play.garden { --cloud: 58px }'));
  for (const [index, cell] of rest.entries()) {
    await film.pointAt(cell);
    await film.shoot(index === 0 ? 1400 : 400);
    await film.plant(cell);
    await film.shoot(1250);
  }
  await finish(film, 'garden');
}

async function filmPond(studio: Studio): Promise<void> {
  const { screen, rest } = pondNamed('Stitches');
  const boxes: Record<string, Box> = { '.board-slot': [60, 140, 356, 356], '.perch': [322, 40, 80, 66] };
  const film = await Film.open(studio, screen, showingOnly(boxes));
  await film.shoot(HOP_MS);
  for (const direction of rest) {
    await film.hop(direction);
    await film.shoot(HOP_MS);
  }
  await finish(film, 'pond');
}

export async function filmPanels(studio: Studio): Promise<void> {
  rmSync(FRAMES, { recursive: true, force: true });
  mkdirSync(FRAMES, { recursive: true });
  await Promise.all([filmGarden(studio), filmPond(studio)]);
}
