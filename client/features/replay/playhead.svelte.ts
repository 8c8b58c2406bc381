import type { Frame } from './reel.svelte.ts';

export const speeds = [0.5, 1, 2, 4];

const pace = { stepMs: 1600, perLetterMs: 35, longestMs: 9000 };

/** Narration stays up for about as long as it takes to read. */
function durationOf({ events }: Frame): number {
  const letters = events.reduce((total, event) => total + (('text' in event && event.text?.length) || 0), 0);
  return events.length === 0 ? 0 : Math.min(pace.longestMs, pace.stepMs + letters * pace.perLetterMs);
}

/** Where a replay stands, and whether it moves by itself. Lives as long as the component that made it. */
export class Playhead {
  index = $state(0);
  playing = $state(false);
  speed = $state(1);
  readonly last: number;

  /** From a fight's start it plays at once; at any other moment it waits. */
  constructor(frames: Frame[], at: number) {
    this.last = frames.length - 1;
    this.index = Math.max(
      0,
      frames.findLastIndex(({ seq }) => seq <= at),
    );
    this.playing = this.index === 0 && this.last > 0;
    $effect(() => {
      const frame = frames[this.index];
      if (!this.playing || !frame) return;
      const timer = setTimeout(() => this.#advance(), durationOf(frame) / this.speed);
      return () => clearTimeout(timer);
    });
  }

  seek(index: number): void {
    this.playing = false;
    this.index = Math.max(0, Math.min(this.last, index));
  }

  toggle(): void {
    if (this.index === this.last) this.index = 0;
    this.playing = !this.playing;
  }

  #advance(): void {
    this.index = Math.min(this.last, this.index + 1);
    this.playing = this.index < this.last;
  }
}
