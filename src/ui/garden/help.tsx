import type { ArtName } from '../../assets/art.ts';
import { type PlainKey, say } from '../../logic/say.ts';
import { Diagram, type HelpPage, openHelp } from '../kit/help.tsx';
import { Emblem } from '../kit/pictures.tsx';
import { Gust } from './forecast.tsx';

const LAYERS: Readonly<Record<string, readonly ArtName[]>> = {
  '.': ['soil'],
  s: ['turf', 'seed'],
  F: ['turfLush', 'flower'],
  '#': ['gravel', 'rock'],
  x: ['cloth', 'hedgehog'],
  '*': ['soil', 'markBest'],
  '~': [],
};
const GUSTS: Readonly<Record<string, string>> = { '>': 'E', '?': 'E|S' };

const pictureOf = (letter: string) =>
  GUSTS[letter] ? <Gust gust={GUSTS[letter]} index={0} /> : <Emblem layers={LAYERS[letter]} />;

function page(
  name: PlainKey,
  figures: readonly [rows: string, title: PlainKey, caption: PlainKey][],
): HelpPage {
  const Page = () =>
    figures.map(([rows, title, caption]) => (
      <Diagram
        key={title}
        ground="lawn"
        rows={rows}
        title={say(title)}
        caption={say(caption)}
        pictureOf={pictureOf}
      />
    ));
  return { name, Page };
}

const PAGES = [
  page('garden.helpRules', [
    ['>F.. ~~~.', 'garden.helpPlant', 'garden.helpPlantText'],
    ['>Fss ~~~.', 'garden.helpBlow', 'garden.helpBlowText'],
    ['~Fss ~~~F', 'garden.helpCover', 'garden.helpCoverText'],
  ]),
  page('garden.helpPieces', [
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
