import { windName } from '../../logic/dandelion/compass.ts';
import { BARE } from '../../logic/dandelion/meadow.ts';
import { GARDENS, stopOf } from '../../logic/garden/campaign.ts';
import { type Design, HAS, isUnsure, SNEEZE, windsOf } from '../../logic/garden/design.ts';
import { beforeLastMove, cellsWith, type Garden, gustsBlown, usefulGusts } from '../../logic/garden/rules.ts';
import type { Cell, Direction } from '../../logic/grid.ts';
import { listOf, say, sentences } from '../../logic/say.ts';
import type { Environment } from '../environment.ts';
import type { Message } from '../message.ts';

type Device = ReturnType<Environment['device']>;

/** A garden that brings in a small rule says it in one line. */
const TIPS: Readonly<Partial<Record<string, (device: Device) => string>>> = {
  '1-1': (device) => say('garden.tipPlant', { device }),
  '1-2': () => say('garden.tipTwo'),
  '1-3': () => say('garden.tipEarly'),
  '1-4': (device) => say('garden.tipLook', { device }),
  '1-5': () => say('garden.tipLawn'),
  '3-2': () => say('garden.tipFull'),
};

function rulesOf(design: Design): string[] {
  return Object.values(HAS).flatMap((has, index) => (has(design) ? GARDENS[index + 1].rule : []));
}

/** Where a flower must come last, the last gust blows only on a garden that is lost. */
export function isTooLate(garden: Garden, index: number): boolean {
  return index >= gustsBlown(garden) + usefulGusts(garden).length;
}

export function gustInWords(garden: Garden, index: number): string {
  if (isTooLate(garden, index)) return say('garden.lastFlower');
  const blown = gustsBlown(garden);
  const winds =
    index < blown ? [garden.moves[2 * index + 1] as Direction] : windsOf(garden.design.forecast[index]);
  const state = index < blown ? 'blown' : index === blown ? 'next' : 'later';
  return say('garden.gust', { state, number: index + 1, winds: listOf(winds.map(windName), 'or') });
}

/** What the note says at a turn to plant. */
export function promptFor(id: string, garden: Garden, device: Device): Message {
  const { design, moves } = garden;
  const blown = gustsBlown(garden);
  const left = say('garden.left', { count: design.forecast.length - blown });
  const bare = say('garden.bare', { cells: listOf(cellsWith(garden, BARE)) });
  if (blown > 0) {
    const wind = windName(moves[moves.length - 1] as Direction);
    const text = sentences(isUnsure(design.forecast[blown - 1]) && say('garden.windPicked', { wind }), left);
    const blew = say('garden.blew', { cell: moves[moves.length - 2], wind });
    return { text, spoken: sentences(blew, bare, left, gustInWords(garden, blown)) };
  }
  const stop = stopOf(id);
  // A daily may be met before the chapter that teaches its pieces.
  const rules = stop ? stop.number === 1 && GARDENS[stop.chapter - 1].rule : sentences(...rulesOf(design));
  const lesson = TIPS[id]?.(device) || rules || (!stop && GARDENS[0].rule);
  const text = lesson || left;
  const forecast = design.forecast.map((_, index) => gustInWords(garden, index));
  return {
    text,
    tone: lesson ? 'lesson' : 'plain',
    spoken: sentences(stop && `${stop.garden.name}.`, text, ...forecast),
  };
}

/** Why a garden was lost, and the cells that show it. */
export function lossOf(garden: Garden): { text: string; cells: Cell[] } {
  if (garden.ending === 'picnic') return { text: say('garden.lostPicnic'), cells: cellsWith(garden, SNEEZE) };
  if (garden.ending === 'gust-filled') {
    return { text: say('garden.lostFilled'), cells: cellsWith(beforeLastMove(garden), BARE) };
  }
  const cells = cellsWith(garden, BARE);
  return { text: say('garden.lostBare', { count: cells.length }), cells };
}
