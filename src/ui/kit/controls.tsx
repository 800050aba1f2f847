import type { ComponentChildren } from 'preact';
import { say } from '../../logic/say.ts';
import { padButtonFor } from '../../platform/commands.ts';
import type { Figure } from '../../play/message.ts';
import { Icon, type IconName } from './pictures.tsx';

/** The names that are there, as one `class`. */
export function classes(...names: readonly (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

export interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  /** In an icon's place. */
  readonly picture?: ComponentChildren;
  /** `round` shows the icon alone, and `tile` shows it above the label. */
  readonly look?: 'plain' | 'round' | 'tile';
  readonly isPrimary?: boolean;
  /** The key that presses it: `H`, `+`, `Control+Z`. A space parts several. */
  readonly shortcut?: string;
  /** It looks unavailable, but keeps the focus and takes a press, so that it can say why. */
  readonly isSpent?: boolean;
  /** Makes it a switch. */
  readonly isOn?: boolean;
  /** The focus starts here, and comes back when whatever had it has gone. */
  readonly isHome?: boolean;
  readonly class?: string;
  readonly children?: ComponentChildren;
  onPress(): void;
}

export function Button(props: ButtonProps) {
  const { label, icon, look = 'plain', shortcut } = props;
  const key = shortcut?.split(' ')[0];
  return (
    <button
      type="button"
      class={classes('button', look, props.isPrimary && 'primary', props.class)}
      title={key ? say('kit.withKey', { label, key }) : look === 'round' ? label : undefined}
      aria-keyshortcuts={shortcut}
      aria-disabled={props.isSpent}
      aria-pressed={props.isOn}
      data-home={props.isHome || undefined}
      data-pad={padButtonFor(shortcut)}
      onClick={() => props.onPress()}
    >
      {icon ? <Icon name={icon} /> : props.picture}
      <span class={look === 'round' ? 'unseen' : 'label'}>{label}</span>
      {props.children}
    </button>
  );
}

/** A button by a board. */
export interface Tool extends Omit<ButtonProps, 'look' | 'children'> {
  /** A tool that keeps its id keeps the focus. Its button has the class `ID-tool`. */
  readonly id: string;
  /** How many uses are left. */
  readonly left?: number | null;
}

/** Tools that several boards have, with the same picture and key at each. */
export const UNDO = { id: 'undo', icon: 'undo', shortcut: 'U' } as const;
export const RESTART = { id: 'restart', icon: 'restart', shortcut: 'R' } as const;
export const HINT = { id: 'hint', icon: 'hint', shortcut: 'H' } as const;

export function Toolbar({ tools }: { tools: readonly (Tool | false | null | undefined)[] }) {
  const shown = tools.filter((tool): tool is Tool => Boolean(tool));
  return (
    <div class="actions">
      {shown.map(({ id, left, ...tool }) => (
        <Button key={id} {...tool} look="tile" class={classes(`${id}-tool`, tool.class)}>
          {typeof left === 'number' && (
            <>
              <span class="badge pill" aria-hidden="true">
                {left}
              </span>
              <span class="unseen"> {say('kit.left', { left })}</span>
            </>
          )}
        </Button>
      ))}
    </div>
  );
}

interface Option<Value> {
  readonly value: Value;
  readonly label: ComponentChildren;
  readonly picture?: ComponentChildren;
}

interface ChoiceProps<Value> {
  readonly name: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly isHome?: boolean;
  readonly class?: string;
  onChoose(value: Value): void;
}

/** A row of radio buttons dressed as one control. */
export function Choice<Value>(props: ChoiceProps<Value>) {
  const { name } = props;
  return (
    <div class={classes('choice', props.class)} role="radiogroup" aria-label={name}>
      <span class="field-name" aria-hidden="true">
        {name}
      </span>
      <div class="options">
        {props.options.map(({ value, label, picture }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              data-home={(props.isHome && value === props.value) || undefined}
              onChange={() => props.onChoose(value)}
            />
            <span class="row">
              {picture}
              {label}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}

interface SliderProps {
  readonly name: string;
  readonly percent: number;
  onSlide(percent: number): void;
}

export function Slider({ name, percent, onSlide }: SliderProps) {
  return (
    <label class="slider row">
      <span class="field-name">{name}</span>
      <input
        type="range"
        step={10}
        value={percent}
        aria-valuetext={say('kit.percent', { percent })}
        style={{ '--filled': percent / 100 }}
        onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** A figure with its name, such as "Round 3 of 8". */
export function Stat({ name, value, outOf }: Figure) {
  return (
    <p class="stat">
      <small>{name} </small>
      <b>
        {value}
        {outOf !== undefined && <small> {say('kit.outOf', { total: outOf })}</small>}
      </b>
    </p>
  );
}

/** A row of marks, of which the first few are lit. */
export function Pips({ lit, outOf = 5 }: { lit: number; outOf?: number }) {
  return (
    <span class="pips">
      {Array.from({ length: outOf }, (_, index) => (
        <i key={index} class={classes(index < lit && 'on')} style={{ '--degree': index + 1 }} />
      ))}
    </span>
  );
}
