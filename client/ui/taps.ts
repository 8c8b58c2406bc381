// A control that has just appeared under a finger waits a moment, so that a second tap cannot land on it.
import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';

/** In milliseconds: for a control that the person has asked for, and for one that took another's place. */
export const waits = { expected: 350, unexpected: 1100 };

/** A slow answer can bring the change this long after the tap. */
const fingerLingers = 4000;
/** A second tap lands this many pixels from the first. */
const spread = 16;

interface Tap {
  isOn(button: HTMLElement, margin: number): boolean;
  at: number;
}

let lastTap: Tap | undefined;

function notePointer({ x, y }: PointerEvent): void {
  const isOn = (button: HTMLElement, margin: number): boolean => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
  };
  lastTap = { isOn, at: performance.now() };
}

/** A second press of a key can only land on the same button. */
function noteKey(event: KeyboardEvent): void {
  const { key, target } = event;
  const presses = (key === 'Enter' || key === ' ') && target instanceof HTMLButtonElement;
  if (presses && target.dataset.held) event.preventDefault();
  else lastTap = presses ? { isOn: (button) => button === target, at: performance.now() } : undefined;
}

addEventListener('pointerdown', notePointer, { capture: true });
addEventListener('keydown', noteKey, { capture: true });

/** A held button is dimmed, and takes no pointer: see `controls.css`. */
function hold(area: ParentNode, milliseconds: number, tap: Tap | undefined, margin: number): void {
  if (!tap || performance.now() - tap.at > fingerLingers) return;
  for (const button of [...area.querySelectorAll<HTMLElement>('button, :is(a, label).button')].filter((each) =>
    tap.isOn(each, margin),
  )) {
    const until = Math.max(Number(button.dataset.held ?? 0), performance.now() + milliseconds);
    button.dataset.held = `${until}`;
    setTimeout(() => button.dataset.held === `${until}` && delete button.dataset.held, until - performance.now());
  }
}

export const holdUnderFinger = (area: ParentNode, milliseconds: number): void =>
  hold(area, milliseconds, lastTap, spread);

/** Returns what holds the button that is by then at the place of the latest tap, wherever the finger has gone since. */
export function rememberTap(): () => void {
  const tap = lastTap;
  return () => void tick().then(() => hold(document, waits.unexpected, tap, 0));
}

/** Holds the area's buttons whenever `meaning` changes, since the same place then does something else. */
export const holdOnChange =
  (meaning: () => unknown): Attachment<HTMLElement> =>
  (area) => {
    meaning();
    const holdNow = (): void => holdUnderFinger(area, waits.unexpected);
    holdNow();
    // Some controls load on demand, and a dialog that covers them closes a moment later.
    const late = new MutationObserver(() => area.querySelector('dialog') || holdNow());
    late.observe(area, { childList: true, subtree: true });
    const timer = setTimeout(() => late.disconnect(), waits.expected);
    return () => {
      clearTimeout(timer);
      late.disconnect();
    };
  };
