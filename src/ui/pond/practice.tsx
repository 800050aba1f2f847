import type { ArtName } from '../../assets/art.ts';
import { readSeed } from '../../logic/pond/codes.ts';
import { MAIN_WATERS } from '../../logic/pond/journey/index.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { CodeFault } from '../../logic/rulebook.ts';
import { say } from '../../logic/say.ts';
import type { App } from '../../play/app.ts';
import { openEndless, practise, startRun } from '../../play/pond/launch.ts';
import { Standing } from '../../play/pond/standing.ts';
import { toast } from '../kit/announcer.ts';
import { Button } from '../kit/controls.tsx';
import { Dialog, openDialog, openPrompt } from '../kit/dialog.tsx';
import { Emblem, Picture } from '../kit/pictures.tsx';

export const WATER_EMBLEMS: readonly ArtName[] = [
  'pad',
  'padCurrent',
  'lotus',
  'bud',
  'turtle',
  'firefly',
  'star',
];

/** Ponds without end: of any water that is open, or at any level of a run. */
export function openPractice(app: App): void {
  const { records } = app.progress;
  const standing = new Standing(records);
  const waters = MAIN_WATERS.map(({ name }, index) => {
    const isOpen = standing.hasEndless(index + 1);
    return (
      <Button
        key={name}
        label={name}
        picture={<Emblem layers={[isOpen ? WATER_EMBLEMS[index] : 'padlock']} />}
        isSpent={!isOpen}
        onPress={() => (isOpen ? openEndless(app, index + 1) : toast(say('pond.practice.shut')))}
      />
    );
  });
  const levels = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1).map((level) => (
    <button
      key={level}
      type="button"
      class="token layers"
      aria-label={say('pond.levelNumber', { level })}
      data-home={level === records.highestLevel || undefined}
      onClick={() => practise(app, level)}
    >
      <Picture art="pad" />
      <b>{level}</b>
    </button>
  ));
  openDialog(() => (
    <Dialog
      title={say('pond.way.practice')}
      actions={<Button label={say('pond.practice.seeded')} icon="flag" onPress={() => askForSeed(app)} />}
    >
      <h3>{say('pond.practice.waters')}</h3>
      <div class="waters afloat">{waters}</div>
      <h3>{say('pond.practice.levels')}</h3>
      <div class="tokens">{levels}</div>
    </Dialog>
  ));
}

function askForSeed(app: App): void {
  openPrompt({
    title: say('pond.practice.seeded'),
    text: say('pond.practice.aboutSeeds'),
    name: say('pond.practice.seed'),
    placeholder: say('pond.practice.anySeed'),
    action: say('pond.practice.start'),
    onAnswer(answer) {
      try {
        startRun(app, readSeed(answer.trim()) || undefined);
        return null;
      } catch (error) {
        if (error instanceof CodeFault) return error.message;
        throw error;
      }
    },
  });
}
