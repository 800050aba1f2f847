import './slider.css';
import type { ComponentChildren } from 'preact';
import { say } from '../../logic/say.ts';
import { padButtonFor } from '../../platform/commands.ts';
import { Icon, type IconName } from './pictures.tsx';

/** The names that are there, as one `class`. */
export function classes(...names: readonly (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

export interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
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
      {icon && <Icon name={icon} />}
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

export function Toolbar({ tools }: { tools: readonly (Tool | false | null | undefined)[] }) {
  const shown = tools.filter((tool): tool is Tool => Boolean(tool));
  return (
    <div class="actions">
      {shown.map(({ id, left, ...tool }) => (
        <Button key={id} {...tool} look="tile" class={classes(`${id}-tool`, tool.class)}>
          {typeof left === 'number' && (
            <>
              <span class="badge" aria-hidden="true">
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

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly picture?: ComponentChildren;
  readonly shortcut?: string;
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
        {props.options.map(({ value, label, picture, shortcut }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              aria-keyshortcuts={shortcut}
              data-home={(props.isHome && value === props.value) || undefined}
              onChange={() => props.onChoose(value)}
            />
            <span>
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
  readonly least?: number;
  onSlide(percent: number): void;
}

export function Slider({ name, percent, least = 10, onSlide }: SliderProps) {
  return (
    <label class="slider">
      <span class="field-name">{name}</span>
      <input
        type="range"
        min={least}
        max={100}
        step={10}
        value={percent}
        aria-valuetext={say('kit.percent', { percent })}
        style={{ '--filled': (percent - least) / (100 - least) }}
        onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** A figure with its name, such as "Round 3 of 8". */
export function Stat({ name, value, outOf }: { name: string; value: number | string; outOf?: number }) {
  return (
    <p class="stat">
      <span>{name} </span>
      <b>
        {value}
        {outOf !== undefined && <small> {say('kit.outOf', { total: outOf })}</small>}
      </b>
    </p>
  );
}
