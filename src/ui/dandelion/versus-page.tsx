import type { ComponentChildren } from 'preact';
import {
  ALL_MODE_NAMES,
  LEVELS,
  type Level,
  MODE_NAMES,
  MODES,
  type Mode,
  modeName,
  otherSide,
  SIDES,
  type Side,
} from '../../logic/dandelion/modes.ts';
import { favouredSide } from '../../logic/dandelion/opponent/favoured.ts';
import { listOf, type PlainKey, say, sentences } from '../../logic/say.ts';
import type { App } from '../../play/app.ts';
import { versusUnderWay } from '../../play/dandelion/descriptor.ts';
import { levelName, sideName } from '../../play/dandelion/seats.ts';
import {
  canBeBeaten,
  choicesIn,
  chooseMode,
  chooseSize,
  chooseWho,
  isRecordMatched,
  type Standing,
  standingAgainst,
  startVersus,
} from '../../play/dandelion/versus.ts';
import { soloBests } from '../../play/dandelion/ways.ts';
import { Button, Choice, classes } from '../kit/controls.tsx';
import { Icon, Picture } from '../kit/pictures.tsx';
import { TopBar } from '../kit/top-bar.tsx';
import { openDandelionHelp } from './help.tsx';
import { MovingBed, Portrait } from './pictures.tsx';

/** Each mode's goal, and for those that lead, the end of a game that Dandelion wins. */
const RULES: Readonly<Record<Mode, readonly [goal: PlainKey, rows?: readonly string[]]>> = {
  basic: ['versus.goalBasic', ['F0 s2 s2', 's0 !3 s0', 'F1 s2 s2']],
  normal: ['versus.goalNormal', ['F0 s2 s2', 'F1 s2 s2', 's0 *3 s0']],
  expert: ['versus.goalExpert', ['F0 s2 #0 s0', 'F1 s0F2 s2 s2', 's0 s0 *3 s0', 'F0 s2 s2 s0F2']],
  classic: ['versus.goalClassic'],
  scored: ['versus.goalScored'],
  solo: ['versus.goalSolo'],
};

interface PickProps {
  readonly group: string;
  readonly label: string;
  readonly about?: string;
  readonly class: string;
  readonly isChosen: boolean;
  readonly children: ComponentChildren;
  onChoose(): void;
}

/** A radio button that is a picture. */
function Pick({ group, label, about, isChosen, children, onChoose, ...rest }: PickProps) {
  return (
    <label class={classes('pick', rest.class, isChosen && 'chosen')}>
      <input
        type="radio"
        name={group}
        aria-label={label}
        aria-description={about}
        checked={isChosen}
        onChange={onChoose}
      />
      <span aria-hidden="true">{children}</span>
    </label>
  );
}

/** A flower for a win, and a star for one with no hint. */
function Prize({ standing }: { standing: Standing }) {
  return (
    <span class="prize">
      {standing !== 'open' && <Picture art={standing === 'unaided' ? 'star' : 'flower'} />}
    </span>
  );
}

function beatenAt(app: App, side: Side, level: Level): string | undefined {
  const modes = MODE_NAMES.filter(
    (mode) => standingAgainst(app.progress.records, mode, side, level) !== 'open',
  );
  return modes.length > 0 ? say('versus.beatenAt', { modes: listOf(modes.map(modeName)) }) : undefined;
}

/** What the choices add up to. */
function termsOf(app: App): string {
  const { settings, records } = app.progress;
  const { setup, players } = settings;
  const { who, side } = choicesIn(settings);
  const rules = say(MODES[setup.mode].summary);
  if (!who) {
    const helped = records.soloHelped[setup.size];
    const withHelp =
      helped > (records.soloBests[setup.size] ?? 0) && say('score.withHelp', { score: helped });
    return sentences(rules, soloBests(records, setup.size), withHelp);
  }
  if (who === 'code') return sentences(rules, say('versus.codeRules'));
  const odds = canBeBeaten(setup, side, players.computer)
    ? favouredSide(setup).note
    : say('versus.unbeatable');
  return sentences(rules, odds, players.computer && beatenAt(app, side, players.computer));
}

/** Who, which rules, and Start. Each choice is saved as it is made. */
export function VersusPage({ app }: { app: App }) {
  const { settings, records } = app.progress;
  const { setup, players } = settings;
  const { sizes, goals } = MODES[setup.mode];
  const { who, side, hasSides } = choicesIn(settings);
  const underWay = versusUnderWay(app);
  return (
    <div class={classes('screen versus', !who && 'alone')}>
      <TopBar
        app={app}
        title={say('door.versus')}
        backTo="menu"
        onBack={() => app.goTo('menu')}
        onHelp={() => openDandelionHelp(setup.mode)}
      />
      <div class="who" role="radiogroup" aria-label={say('versus.who')}>
        {LEVELS.map((level) => {
          const isBeaten = standingAgainst(records, setup.mode, side, level) !== 'open';
          const chosenFace = isBeaten ? 'faceWorried' : level === 'easy' ? 'faceEager' : 'faceSmug';
          return (
            <Pick
              key={level}
              group="who"
              class="opponent"
              label={levelName(level)}
              about={beatenAt(app, side, level)}
              isChosen={who === level}
              onChoose={() => chooseWho(app, level)}
            >
              <Portrait side={otherSide(side)} level={level} face={who === level ? chosenFace : 'faceCalm'} />
              <b class="name-tag">{levelName(level)}</b>
              <span class="prizes" title={beatenAt(app, side, level)}>
                {MODE_NAMES.map((mode) => (
                  <span key={mode} data-mode={mode}>
                    <Prize standing={standingAgainst(records, mode, side, level)} />
                  </span>
                ))}
              </span>
            </Pick>
          );
        })}
        {(['here', 'code'] as const).map((friend) => {
          const label = say(friend === 'here' ? 'versus.here' : 'versus.code');
          return (
            <Pick
              key={friend}
              group="who"
              class="friend"
              label={label}
              isChosen={who === friend}
              onChoose={() => chooseWho(app, friend)}
            >
              <b class="name-tag">
                <Portrait side="dandelion" face="faceGlad" />
                {friend === 'here' ? <Portrait side="wind" face="faceGlad" /> : <Icon name="share" />}
                {label}
              </b>
            </Pick>
          );
        })}
      </div>
      <div class="rules" role="radiogroup" aria-label={say('common.rules')}>
        {ALL_MODE_NAMES.map((mode) => {
          const [usual, rows] = RULES[mode];
          // Expert's other goal is Classic's.
          const goal = mode === setup.mode && setup.goal !== MODES[mode].goals[0] ? RULES.classic[0] : usual;
          return (
            <Pick
              key={mode}
              group="rules"
              class={rows ? 'bed' : 'sign'}
              label={modeName(mode)}
              about={say(goal)}
              isChosen={mode === setup.mode}
              onChoose={() => chooseMode(app, mode)}
            >
              {rows && (
                <span class="plot">
                  <MovingBed rows={rows} />
                </span>
              )}
              <span class="name-tag" data-mode={mode}>
                <b>{say(goal)}</b>
                <small>{modeName(mode)}</small>
                {who && players.computer && (
                  <Prize standing={standingAgainst(records, mode, side, players.computer)} />
                )}
              </span>
            </Pick>
          );
        })}
      </div>
      <div class="terms">
        <p class="paper" aria-live="polite">
          {termsOf(app)}
        </p>
        {sizes.length > 1 && (
          <div class="bed-choices">
            <Choice
              name={say('common.size')}
              options={sizes.map((size) => ({
                value: size,
                label: say('versus.square', { size }),
                picture: !who && isRecordMatched(records, size) && <Prize standing="solved" />,
              }))}
              value={setup.size}
              onChoose={(size) => chooseSize(app, size)}
            />
            {goals.length > 1 && (
              <Choice
                name={say('meadow.goal')}
                options={goals.map((goal) => ({
                  value: goal,
                  label: say(goal === 'cover' ? 'versus.cover' : 'versus.lastCell'),
                }))}
                value={setup.goal}
                onChoose={(goal) => app.changeSettings({ setup: { ...setup, goal } })}
              />
            )}
          </div>
        )}
      </div>
      <div class="go">
        {hasSides && (
          <Choice
            name={say('versus.side')}
            class="sides"
            options={SIDES.map((each) => ({
              value: each,
              label: sideName(each),
              picture: <Portrait side={each} />,
            }))}
            value={side}
            onChoose={(chosen) => app.changeSettings({ players: { ...players, side: chosen } })}
          />
        )}
        {underWay && <Button label={say('versus.continue')} onPress={underWay.open} />}
        <Button label={say('versus.start')} icon="play" isPrimary isHome onPress={() => startVersus(app)} />
      </div>
    </div>
  );
}
