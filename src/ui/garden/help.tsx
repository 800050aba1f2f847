import type { ArtName } from '../../assets/art.ts';
import { type PlainKey, say } from '../../logic/say.ts';
import { LEGEND } from '../dandelion/pictures.tsx';
import { diagramsOn, type HelpPage, openHelp } from '../kit/help.tsx';
import { Emblem } from '../kit/pictures.tsx';
import { Gust } from './forecast.tsx';

const LAYERS: Readonly<Record<string, readonly ArtName[]>> = {
  ...LEGEND,
  x: ['cloth', 'hedgehog'],
  '*': ['soil', 'markBest'],
  '~': [],
};
const GUSTS: Readonly<Record<string, string>> = { '>': 'E', '?': 'E|S' };

const diagram = diagramsOn('lawn', (letter) =>
  GUSTS[letter] ? <Gust gust={GUSTS[letter]} index={0} /> : <Emblem layers={LAYERS[letter]} />,
);

const page = (name: PlainKey, figures: [rows: string, title: PlainKey, caption: PlainKey][]): HelpPage => ({
  name,
  Page: () => figures.map(([rows, title, caption]) => diagram(rows, say(title), say(caption))),
});

const PAGES = [
  page('common.rules', [
    ['>F.. ~~~.', 'garden.helpPlant', 'garden.helpPlantText'],
    ['>Fss ~~~.', 'garden.helpBlow', 'garden.helpBlowText'],
    ['~Fss ~~~F', 'garden.helpCover', 'garden.helpCoverText'],
  ]),
  page('common.pieces', [
    ['>F#.', 'garden.helpRock', 'garden.hill.rule'],
    ['>.~x', 'garden.helpPicnic', 'garden.park.rule'],
    ['>FsF', 'garden.helpBloom', 'garden.orchard.rule'],
    ['>*Fs', 'garden.helpLast', 'garden.dusk.rule'],
    ['?F..', 'garden.helpUnsure', 'garden.cliff.rule'],
  ]),
];

export function openGardenHelp(): void {
  openHelp(PAGES);
}
