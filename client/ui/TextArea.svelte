<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import { isLongerThan } from '#shared/base/characters.ts';
  import { limits } from '#shared/base/limits.ts';
  import { t } from '../text/locale.svelte.ts';
  import { growWith } from './grow.ts';

  interface Props extends Omit<HTMLTextareaAttributes, 'value'> {
    /** Also the placeholder. */
    label: string;
    value: string;
    area?: HTMLTextAreaElement;
  }

  let { label, value = $bindable(), area = $bindable(), ...rest }: Props = $props();

  const trouble = $derived(
    isLongerThan(value, limits.textLength) ? t('common.tooLong', { limit: limits.textLength }) : '',
  );
</script>

<textarea
  class="input"
  rows="1"
  aria-label={label}
  placeholder={label}
  aria-invalid={trouble ? true : undefined}
  bind:value
  bind:this={area}
  {@attach (box) => box.setCustomValidity(trouble)}
  {@attach growWith(() => value)}
  {...rest}></textarea>
{#if trouble}<p class="problem">{trouble}</p>{/if}
