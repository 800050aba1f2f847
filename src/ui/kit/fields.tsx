import type { TargetedClipboardEvent } from 'preact';
import { isComposing } from '../../platform/keys.ts';

const LITERAL = {
  autocomplete: 'off',
  autocapitalize: 'off',
  autocorrect: 'off',
  spellcheck: false,
  dir: 'auto',
} as const;

interface FieldProps {
  readonly name: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly isWrong?: boolean;
  readonly isHome?: boolean;
  /** Without this, the text can only be read and copied. */
  onInput?(value: string): void;
}

function attributesOf({ value, placeholder, maxLength, isWrong, isHome, onInput }: FieldProps) {
  return {
    ...LITERAL,
    value,
    placeholder,
    maxLength,
    readOnly: !onInput,
    'aria-invalid': isWrong,
    'data-home': isHome || undefined,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onInput?.(currentTarget.value),
  };
}

/** Enter submits. It is no form, because a sandboxed frame may forbid those. A pasted line break becomes `lineBreak`. */
export function TextBox(props: FieldProps & { lineBreak?: string; onSubmit?(): void }) {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event) || event.repeat) return;
    // Otherwise the same press would go on to whatever takes the focus next.
    event.preventDefault();
    event.stopPropagation();
    props.onSubmit?.();
  };
  // A browser would turn a pasted line break into a space, which within a seed gives another pond.
  const onPaste = (event: TargetedClipboardEvent<HTMLInputElement>): void => {
    const [input, pasted] = [event.currentTarget, event.clipboardData?.getData('text') ?? ''];
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const line = pasted.replace(/^[\r\n]+|[\r\n]+$/g, '').replace(/[\r\n]+/g, props.lineBreak ?? '');
    input.setRangeText(line, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    props.onInput?.(input.value.slice(0, props.maxLength));
  };
  return (
    <label class="field">
      <span class="field-name">{props.name}</span>
      <input type="text" enterkeyhint="go" {...attributesOf(props)} onKeyDown={onKeyDown} onPaste={onPaste} />
    </label>
  );
}

/** One that cannot be edited is selected whole when it takes the focus, ready to copy. */
export function TextArea(props: FieldProps & { rows?: number }) {
  return (
    <label class="field">
      <span class="field-name">{props.name}</span>
      <textarea
        rows={props.rows ?? 3}
        {...attributesOf(props)}
        onFocus={({ currentTarget }) => currentTarget.readOnly && currentTarget.select()}
      />
    </label>
  );
}

/** Where a dialog says what went wrong. Keep it on the page while empty, so that screen readers hear it fill. */
export function Fault({ text }: { text?: string | null }) {
  return (
    <p class="fault" role="alert">
      {text}
    </p>
  );
}
