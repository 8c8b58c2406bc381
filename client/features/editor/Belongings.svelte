<script lang="ts">
  import { untrack } from 'svelte';
  import type { Kit } from '#shared/encounter/model.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import EntryList from './EntryList.svelte';
  import { mostOfOne } from './merge-kit.ts';
  import NameField from './NameField.svelte';

  type List = Kit['belongings'];

  let { initial, onchange }: { initial: List; onchange(belongings: List): void } = $props();

  let entries = $state(untrack(() => $state.snapshot(initial) ?? []));
  const none = untrack(() => (initial?.length === 0 ? [] : undefined));
  $effect(() => onchange(entries.length > 0 ? $state.snapshot(entries) : none));
</script>

<EntryList bind:entries noun={capitalised(t('term.belonging'))} blank={(): NonNullable<List>[number] => ({ name: '' })}>
  {#snippet head(belonging)}
    <NameField placeholder={t('editor.belonging.example')} bind:value={belonging.name} />
    <NumberField
      label={t('editor.belonging.count')}
      min={1}
      max={mostOfOne}
      bind:value={() => belonging.count ?? 1, (count) => (belonging.count = count === 1 ? undefined : count)}
    />
  {/snippet}
</EntryList>
