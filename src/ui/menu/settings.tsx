import { say } from '../../logic/say.ts';
import { LANGUAGES, nameOf, wantedLanguage } from '../../platform/language.ts';
import type { Arcade } from '../../play/arcade.ts';
import { Button, Choice, Slider } from '../kit/controls.tsx';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { Picture } from '../kit/pictures.tsx';
import { goToOwnTab, isProgressElsewhere } from './own-tab.tsx';
import { askToErase, openExport, openImport, openSetAside } from './transfer.tsx';

export function openSettings(app: Arcade): void {
  openDialog(() => {
    const { volume, musicVolume, motion } = app.progress.settings;
    const motions = [
      { value: 'system', label: say('settings.motionSystem') },
      { value: 'full', label: say('settings.motionFull') },
      { value: 'reduced', label: say('settings.motionReduced') },
    ] as const;
    return (
      <Dialog title={say('menu.settings')} class="narrow">
        <Choice
          name={say('settings.language')}
          class="languages"
          options={LANGUAGES.map((tag) => ({ value: tag, label: <bdi lang={tag}>{nameOf(tag)}</bdi> }))}
          value={wantedLanguage(app.progress.settings.language)}
          onChoose={(language) => app.changeSettings({ language })}
        />
        <Slider
          name={say('settings.effects')}
          percent={volume}
          onSlide={(volume) => app.changeSettings({ volume, muted: false })}
        />
        <Slider
          name={say('settings.music')}
          percent={musicVolume}
          onSlide={(musicVolume) => app.changeSettings({ musicVolume, muted: false })}
        />
        <Choice
          name={say('settings.motion')}
          options={motions}
          value={motion}
          isHome
          onChoose={(motion) => app.changeSettings({ motion })}
        />
        <div>
          <h3 class="field-name">{say('settings.progress')}</h3>
          {isProgressElsewhere() ? (
            <Button label={say('frame.go')} icon="play" onPress={() => goToOwnTab(app)} />
          ) : (
            <div class="choices">
              <Button label={say('export.button')} onPress={() => openExport(app)} />
              <Button label={say('import.button')} onPress={() => openImport(app)} />
              <Button label={say('erase.button')} onPress={() => askToErase(app)} />
              {app.textsSetAside.map((text) => (
                <Button key={text} label={say('save.aside')} onPress={() => openSetAside(text)} />
              ))}
            </div>
          )}
        </div>
        <Button label={say('credits.title')} icon="heart" onPress={() => openDialog(Credits)} />
      </Dialog>
    );
  });
}

function Credits() {
  return (
    <Dialog title={say('credits.title')} class="narrow credits">
      <Picture art="title" />
      <p>{say('credits.orlin')}</p>
      <p>
        <a href="https://mathwithbaddrawings.com" target="_blank" rel="noopener" translate={false}>
          mathwithbaddrawings.com
        </a>
      </p>
      <p>{say('credits.wellons')}</p>
      <p>{say('credits.made')}</p>
    </Dialog>
  );
}
