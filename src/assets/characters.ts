import type { ArtName } from './art.ts';

export interface Character {
  /** Worn over the face, and twice its width. */
  readonly costume: ArtName;
  /** A see-through colour laid over the body: as a cloud, and as a flower. */
  readonly wind: string;
  readonly dandelion: string;
}

/** The four opponents. */
export const CHARACTERS = {
  easy: { costume: 'costumeEasy', wind: '#ffb3c666', dandelion: '#fff7a866' },
  medium: { costume: 'costumeMedium', wind: '#8fe0c866', dandelion: '#ffb02e33' },
  hard: { costume: 'costumeHard', wind: '#5f7fa877', dandelion: '#ff6a3d66' },
  master: { costume: 'costumeMaster', wind: '#9a78e077', dandelion: '#f1e9ffaa' },
} as const satisfies Record<string, Character>;
