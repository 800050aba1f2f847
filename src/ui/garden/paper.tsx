import { BARE, FLOWER, OBSTACLE, SEED } from '../../logic/dandelion/meadow.ts';
import { GARDENS, STOPS, type Stop } from '../../logic/garden/campaign.ts';
import { type Design, HAS, isUnsure, LAWN, PICNIC, SNEEZE, windsOf } from '../../logic/garden/design.ts';
import { gustsBlown, toRows } from '../../logic/garden/rules.ts';
import { type Cell, isCell } from '../../logic/grid.ts';
import { type PlainKey, say } from '../../logic/say.ts';
import type { App } from '../../play/app.ts';
import type { GardenSession } from '../../play/garden/session.ts';
import { MEADOW_ART } from '../dandelion/paper.tsx';
import {
  Drawing,
  inked,
  type LineArt,
  LineBoard,
  label,
  numbered,
  pointing,
  ring,
  type Stroke,
} from '../print/line-art.tsx';
import {
  type Branch,
  Code,
  Figure,
  inSixes,
  type Paper,
  problemSheet,
  Rules,
  type Worksheet,
} from '../print/paper.tsx';

const SOIL: Stroke = ['M-6-9H6Q9-9 9-6V6Q9 9 6 9H-6Q-9 9-9 6V-6Q-9-9-6-9z'];
const CLOTH: readonly Stroke[] = [
  ['M-7.5-7.5h15v15h-15z'],
  ['M-7.5-7.5h5v15h-5v-5h15v5h-5v-15h5v5h-15z', 'solid'],
];
const ARROW = 'M0 7V-3M0-8.5l-3 5.5h6z';
const THIN_ARROW = 'M0 0V-6M0-9.5l-1.6 3.5h3.2z';

const ART: LineArt = {
  ...Object.fromEntries([BARE, SEED, FLOWER].map((sign) => [sign, [SOIL, ...(MEADOW_ART[sign] ?? [])]])),
  [OBSTACLE]: MEADOW_ART[OBSTACLE],
  [LAWN]: [],
  [PICNIC]: CLOTH,
  [SNEEZE]: [...CLOTH, [ring(4)], [ring(1.9), 'solid']],
};

/** Each is given if any garden on the page needs it. */
const RULES: readonly (readonly [signs: string, rule: PlainKey, isNeeded?: (design: Design) => boolean])[] = [
  [BARE, 'sheet.gardenPlant'],
  [FLOWER + SEED, 'sheet.gardenBlow'],
  [OBSTACLE, 'garden.hill.rule', HAS.rocks],
  [PICNIC, 'garden.park.rule', HAS.picnics],
  [FLOWER, 'sheet.gardenBlooms', HAS.blooms],
  ['', 'garden.cliff.rule', HAS.unsureGusts],
];

function rulesFor(designs: readonly Design[]) {
  const needed = RULES.filter(([, , isNeeded]) => !isNeeded || designs.some(isNeeded));
  return <Rules art={ART} rules={needed.map(([signs, rule]) => [signs, say(rule)])} />;
}

function boardOf(rows: readonly string[], flowers: readonly Cell[] = []) {
  return (
    <LineBoard rows={rows} art={ART} lines="faint">
      {flowers.map((cell, index) => numbered(cell, String(index + 1)))}
    </LineBoard>
  );
}

/** The gusts as numbered arrows, three to a line, and the goal. Those that have blown are faint. */
function taskOf({ forecast, goal, blooms }: Design, blown = 0) {
  return (
    <>
      <Drawing class="compass" viewBox={`0 0 72 ${30 * Math.ceil(forecast.length / 3)}`}>
        {forecast.map((gust, index) => (
          <g key={index} transform={`translate(${12 + 24 * (index % 3)} ${18 + 30 * Math.floor(index / 3)})`}>
            {label(index + 1, 8, 0, -14.5)}
            {inked([ring(10.5), index < blown ? 'faint' : undefined])}
            {windsOf(gust).map((wind) =>
              pointing(wind, [isUnsure(gust) ? THIN_ARROW : ARROW, index < blown ? 'faint' : 'solid']),
            )}
          </g>
        ))}
      </Drawing>
      <p>{say(goal === 'last-cell' ? 'garden.goalLast' : 'garden.goalCover')}</p>
      {blooms && <b>{say('garden.withBlooms')}</b>}
    </>
  );
}

function sheetOf(stops: readonly Stop[], lines: readonly string[][]): Worksheet {
  const problems = stops.map(({ id, number, garden }, index) => {
    // What to plant after Wind has picked depends on what it picks.
    const flowers = lines[index]
      .filter(isCell)
      .filter((_, turn) => !garden.forecast.slice(0, turn).some(isUnsure));
    return {
      name: say('sheet.numbered', { number, name: garden.name }),
      board: boardOf(garden.rows),
      task: (
        <>
          {taskOf(garden)}
          <Code game={{ kind: 'garden', id }} hasRoom={false} />
        </>
      ),
      solvedBoard: boardOf(garden.rows, flowers),
      answer: <p>{garden.idea}</p>,
    };
  });
  const title = say('sheet.gardenTitle', { chapter: GARDENS[stops[0].chapter - 1].name });
  return problemSheet(title, rulesFor(stops.map(({ garden }) => garden)), 'sheet.gardenOrder', problems);
}

function worksheets({ environment: { worker } }: App): Branch[] {
  const branches = GARDENS.map(({ name }, index) =>
    inSixes(
      name,
      STOPS.filter(({ chapter }) => chapter === index + 1),
      (six, _, show) =>
        worker.run('solveGardens', [six.map(({ garden }) => garden)], (lines) => show(sheetOf(six, lines))),
    ),
  );
  return [{ label: say('garden.door'), question: say('sheet.chapter'), branches }];
}

export const GARDEN_PAPER: Paper<GardenSession> = {
  position: ({ garden, summary, sharings }) => (
    <>
      {rulesFor([garden.design])}
      <Figure board={boardOf(toRows(garden))} name={summary.standing}>
        {taskOf(garden.design, gustsBlown(garden))}
        <Code game={sharings[0]?.game} />
      </Figure>
    </>
  ),
  worksheets,
};
