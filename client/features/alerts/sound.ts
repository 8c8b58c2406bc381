import { Remembered } from '#client/browser/remembered.svelte.ts';

export const sound = new Remembered('sound', true);

let audio: AudioContext | undefined;

function wakeSound(): void {
  if (!sound.value) return;
  audio ??= new AudioContext();
  // Resuming fails on a device without sound. The tab's title still shows the alert.
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}

// Safari starts sound only inside a tap, and needs another one after a call or a locked screen.
for (const gesture of ['click', 'keydown']) addEventListener(gesture, wakeSound);

export function chime(pitches: number[]): void {
  // For other browsers, any earlier tap will do.
  if (navigator.userActivation?.hasBeenActive) wakeSound();
  const context = audio;
  if (!sound.value || !context) return;
  for (const [index, frequency] of pitches.entries()) {
    const start = context.currentTime + index * 0.13;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}
