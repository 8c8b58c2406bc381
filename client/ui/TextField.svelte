<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { isLongerThan } from '#shared/base/characters.ts';
  import { limits } from '#shared/base/limits.ts';
  import { t } from '../text/locale.svelte.ts';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    label: string;
    value: string;
    problem?: string;
    limit?: number;
  }

  let { label, value = $bindable(), problem, limit = limits.nameLength, class: classes, ...rest }: Props = $props();
  const id = $props.id();

  // Not `maxlength`, which would cut a pasted text short without a word.
  const trouble = $derived(problem ?? (isLongerThan(value, limit) ? t('common.tooLong', { limit }) : undefined));
</script>

<div class={classes}>
  <label class="label" for={id}>{label}</label>
  <input
    {id}
    class="input"
    autocomplete="off"
    aria-invalid={trouble ? true : undefined}
    aria-describedby={trouble && `${id}-problem`}
    bind:value
    {@attach (input) => input.setCustomValidity(trouble ?? '')}
    {...rest}
  />
  {#if trouble}<p id="{id}-problem" class="problem">{trouble}</p>{/if}
</div>
