<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { t } from '#client/text/locale.svelte.ts';
  import Select from '#client/ui/Select.svelte';
  import { type Playhead, speeds } from './playhead.svelte.ts';

  let { playhead, onshare }: { playhead: Playhead; onshare(): void } = $props();

  const { index, last, playing } = $derived(playhead);
  const place = $derived(t('replay.place', { step: index + 1, steps: last + 1 }));
  const choices = $derived(speeds.map((value) => ({ value, label: `${value.toLocaleString(t.locale)}×` })));
</script>

<div class="transport row">
  <div class="row scrub">
    <input
      class="grow"
      type="range"
      min="0"
      max={last}
      aria-label={t('replay.position')}
      aria-valuetext={place}
      bind:value={() => index, (value) => playhead.seek(value)}
    />
    <span class="hint number" aria-hidden="true">{index + 1}/{last + 1}</span>
  </div>
  <button
    type="button"
    class="button icon"
    aria-label={t('replay.back')}
    aria-disabled={index === 0}
    onclick={() => playhead.seek(index - 1)}
  >
    <StepBack size={20} />
  </button>
  <button
    type="button"
    class="button icon"
    aria-label={t(playing ? 'replay.pause' : 'replay.play')}
    onclick={() => playhead.toggle()}
  >
    {#if playing}<Pause size={20} />{:else}<Play size={20} />{/if}
  </button>
  <button
    type="button"
    class="button icon"
    aria-label={t('replay.forward')}
    aria-disabled={index === last}
    onclick={() => playhead.seek(index + 1)}
  >
    <StepForward size={20} />
  </button>
  <Select label={t('replay.speed')} hideLabel {choices} bind:value={playhead.speed} />
  <button type="button" class="button icon" aria-label={t('replay.link')} title={t('replay.link')} onclick={onshare}>
    <Link size={20} />
  </button>
</div>

<style>
  .transport {
    position: relative;
    justify-content: center;
    gap: 0 8px;
  }
  .scrub {
    flex: 1 1 var(--scrub-width, 320px);
  }
  input {
    width: 70px;
    height: var(--target);
    margin: 0;
    accent-color: var(--text);
  }
</style>
