import { useState } from 'preact/hooks';
import type { Day } from '../../logic/calendar.ts';
import { makeCode } from '../../logic/codes/index.ts';
import { isTouched, type KeptGame } from '../../logic/progress/progress.ts';
import { formatDay, type PlainKey, say } from '../../logic/say.ts';
import type { Arcade } from '../../play/arcade.ts';
import { Button, classes } from '../kit/controls.tsx';
import { ask, Dialog, openDialog } from '../kit/dialog.tsx';
import { Emblem, type IconName } from '../kit/pictures.tsx';
import { shareGame } from '../kit/sharing.tsx';
import { type Miniature, Thumbnail } from '../kit/thumbnail.tsx';
import { askForCode } from './enter-code.ts';

/** One page is drawn at a time, so the list is as quick with thousands of games as with ten. */
const PAGE_LENGTH = 12;

export interface MyGames {
  readonly app: Arcade;
  thumbnailOf(kind: string): Miniature;
  openWorksheets(): void;
}

export function openMyGames(props: MyGames): void {
  const { app, openWorksheets } = props;
  openDialog(() => {
    const [wanted, setPage] = useState(0);
    const games = app.progress.games
      .filter(isTouched)
      .sort((a, b) => Number(dayOf(b) > dayOf(a)) - Number(dayOf(b) < dayOf(a)));
    const last = Math.max(0, Math.ceil(games.length / PAGE_LENGTH) - 1);
    const page = Math.min(wanted, last);
    const turn = (label: PlainKey, icon: IconName, to: number) => (
      <Button label={say(label)} icon={icon} look="round" isSpent={to === page} onPress={() => setPage(to)} />
    );
    const actions = (
      <>
        {last > 0 && turn('games.newer', 'previous', Math.max(0, page - 1))}
        {last > 0 && turn('games.older', 'next', Math.min(last, page + 1))}
        <Button label={say('sheet.worksheets')} icon="printer" onPress={openWorksheets} />
        <Button label={say('code.title')} icon="code" onPress={() => askForCode(app)} />
      </>
    );
    return (
      <Dialog title={say('menu.myGames')} actions={actions}>
        <ul class="games" key={page} ref={toTop}>
          {games.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH).map((game, index) => (
            <Row key={game.id} {...props} game={game} isFirst={index === 0} />
          ))}
        </ul>
        {games.length === 0 && (
          <div class="no-games">
            <Emblem layers={['pad', 'frog', 'frogPupils']} />
            <p>{say('games.none')}</p>
          </div>
        )}
      </Dialog>
    );
  });
}

const toTop = (list: HTMLElement | null): void => list?.parentElement?.scrollTo(0, 0);
const dayOf = ({ playedOn }: KeptGame): string => playedOn ?? '';

function playedWhen(day: Day | null, today: Day): string {
  if (!day) return say('games.earlier');
  if (day === today) return say('games.today');
  return formatDay(
    day,
    day.slice(0, 4) === today.slice(0, 4) ? { day: 'numeric', month: 'short' } : { dateStyle: 'medium' },
  );
}

function Row({ app, thumbnailOf, game, isFirst }: MyGames & { game: KeptGame; isFirst: boolean }) {
  const { title, detail, standing } = app.summarise(game);
  const { isOver, isWon, rows } = game.preview;
  const share = (): void => {
    app.noteShared(game);
    shareGame(app.sharings(game).map(({ label, game }) => ({ label, code: makeCode(game) })));
  };
  const remove = (): void =>
    ask({
      title: say('games.deleteQuestion'),
      text: say('games.deleteWarning', { title }),
      no: say('games.keep'),
      yes: say('games.deleteIt'),
      onYes: () => app.delete(game),
    });
  return (
    <li>
      <Thumbnail rows={rows} look={thumbnailOf(game.data.kind)} />
      <div>
        <h3>
          <bdi>{title}</bdi> <small>{playedWhen(game.playedOn, app.today)}</small>
        </h3>
        <p class="aside" dir="auto">
          {detail}
        </p>
        <p class={classes(isWon && 'won')}>{standing}</p>
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: it is no form. */}
      <div class="choices" role="group" aria-label={`${title}, ${standing}`}>
        <Button
          label={say(isOver ? 'games.results' : 'games.resume')}
          isPrimary={!game.isSeen}
          isHome={isFirst}
          onPress={() => app.open(game)}
        />
        {isOver && app.descriptorOf(game.data).hasReview?.(game.data) && (
          <Button label={say('games.review')} icon="look" look="round" onPress={() => app.open(game, true)} />
        )}
        <Button label={say('share.button')} icon="share" look="round" onPress={share} />
        <Button label={say('games.delete')} icon="bin" look="round" onPress={remove} />
      </div>
    </li>
  );
}
