<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { FighterView } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import { fighterChoice } from '../fighters/choices.ts';
  import { vitalsOf } from '../fighters/status.ts';

  let { fighters }: { fighters: FighterView[] } = $props();
  const table = useTable();
</script>

<h3 class="eyebrow">{t('bench.title')}</h3>
<ul class="stack tight">
  {#each fighters as fighter (fighter.id)}
    {const { id, name } = $derived(fighter)}
    <li class="row">
      <Avatar {fighter} />
      <span class="grow">
        <span class="clip">{fighterChoice(fighter).label}</span>
        <span class="hint">{vitalsOf(table.rules, fighter).text}</span>
      </span>
      {#if table.isGm || (table.owns(id) && table.fight.phase === 'setup')}
        <button
          type="button"
          class="button"
          aria-label="{t('bench.call')}: {name}"
          onclick={() => table.send({ type: 'bench', fighter: id, benched: false })}
        >
          {t('bench.call')}
        </button>
      {/if}
      {#if table.isGm}
        <button
          type="button"
          class="button icon quiet"
          aria-label="{t('gm.remove')}: {name}"
          onclick={() => table.send({ type: 'removeFighter', fighter: id })}
        >
          <X size={18} />
        </button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  h3 {
    margin-block: 12px 6px;
  }
  li {
    --avatar-size: 32px;
    flex-wrap: nowrap;
  }
  .clip {
    display: block;
  }
</style>
