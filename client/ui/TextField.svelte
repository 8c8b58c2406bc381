<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { isLongerThan } from '#shared/base/characters.ts';
  import { limits } from '#shared/base/limits.ts';
  import { t } from '../text/locale.svelte.ts';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    label: string;
    value: string;
    problem?: string;
    limit?: number;
    /** A button beside the box. It stays there when a problem appears under them. */
    children?: Snippet;
  }

  let {
    label,
    value = $bindable(),
    problem,
    limit = limits.nameLength,
    class: classes,
    children,
    ...rest
  }: Props = $props();
  const id = $props.id();

  // Not `maxlength`, which would cut a pasted text short without a word.
  const trouble = $derived(problem ?? (isLongerThan(value, limit) ? t('common.tooLong', { limit }) : undefined));
</script>

{#snippet box()}
  <input
    {id}
    class={['input', { grow: children }]}
    autocomplete="off"
    aria-invalid={trouble ? true : undefined}
    aria-describedby={trouble && `${id}-problem`}
    bind:value
    {@attach (input) => input.setCustomValidity(trouble ?? '')}
    {...rest}
  />
{/snippet}

<div class={classes}>
  <label class="label" for={id}>{label}</label>
  {#if children}<div class="row">{@render box()}{@render children()}</div>{:else}{@render box()}{/if}
  {#if trouble}<p id="{id}-problem" class="problem">{trouble}</p>{/if}
</div>
