import { type ArtName, addressOf } from '../../assets/art.ts';
import { CHARACTERS } from '../../assets/characters.ts';
import { BARE, FLOWER, OBSTACLE, SEED } from '../../logic/dandelion/meadow.ts';
import type { Goal, Level, Side } from '../../logic/dandelion/modes.ts';
import { Emblem, Picture } from '../kit/pictures.tsx';

export const GROUND_NAMES = {
  [BARE]: 'ground.bare',
  [SEED]: 'ground.seed',
  [FLOWER]: 'ground.flower',
  [OBSTACLE]: 'ground.rock',
} as const;

/** What each letter of a small bed shows, from the bottom up. */
export const LEGEND: Readonly<Record<string, readonly ArtName[]>> = {
  '.': ['soil'],
  s: ['turf', 'seed'],
  F: ['turfLush', 'flower'],
  '>': ['turfLush', 'flower', 'arrow'],
  '#': ['gravel', 'rock'],
  '*': ['turfLush', 'flower', 'markBest'],
  '!': ['soil', 'markKey'],
};

export const bedCell = (letter: string) => <Emblem layers={LEGEND[letter]} />;

/** The cell that decides it, for each side's win. */
const ENDINGS: Readonly<Record<Goal, Record<Side, string>>> = {
  cover: { dandelion: 's', wind: '!' },
  'last-cell': { dandelion: 'F', wind: 's' },
  'keep-a-gap': { dandelion: '!', wind: 's' },
};

export function EndingPicture({ goal, winner }: { goal: Goal; winner: Side }) {
  return <span class="ending">{bedCell(ENDINGS[goal][winner])}</span>;
}

/** A bed that plays a game out. Each cell is what grows there, as letters that are each followed by their beat. */
export function MovingBed({ rows }: { rows: readonly string[] }) {
  return (
    <span class="moving-bed" style={{ '--columns': rows.length }}>
      {rows
        .flatMap((row) => row.split(' '))
        .map((cell, index) => (
          <span key={index}>
            {`.0${cell}`.match(/../g)?.map(([letter, beat]) => (
              <span key={letter} class="beat" style={{ '--beat': `beat-${beat}` }}>
                {bedCell(letter)}
              </span>
            ))}
          </span>
        ))}
    </span>
  );
}

/** One side in person, as one of the four opponents if it has a `level`. */
export function Portrait({ side, level, face = 'faceCalm' }: { side: Side; level?: Level; face?: ArtName }) {
  const body = side === 'wind' ? 'wind' : 'dandy';
  const character = level && CHARACTERS[level];
  return (
    <span class="emblem layers portrait">
      <Picture art={body} />
      {character && <i style={{ '--body': `url("${addressOf(body)}")`, background: character[side] }} />}
      <Picture art={face} class="face" />
      {character && <Picture art={character.costume} class="costume" />}
    </span>
  );
}
