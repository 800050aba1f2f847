import '../kit/slider.css';
import { h } from './dom.ts';

/** A share from 10 to 100 per cent. `show` follows a change made elsewhere. */
export function slider(
  name: string,
  percent: number,
  onSlide: (percent: number) => void,
): HTMLElement & { show(percent: number): void } {
  const input = h('input', { type: 'range', min: 10, max: 100, step: 10 });
  const show = (shown: number): void => {
    input.value = String(shown);
    input.setAttribute('aria-valuetext', `${shown}%`);
    input.style.setProperty('--filled', String((shown - 10) / 90));
  };
  show(percent);
  input.addEventListener('input', () => {
    show(input.valueAsNumber);
    onSlide(input.valueAsNumber);
  });
  return Object.assign(h('label', { class: 'slider' }, h('span', { class: 'field-name' }, name), input), {
    show,
  });
}
