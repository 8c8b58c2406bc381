<script lang="ts">
  import { hasTable, useTable } from '#client/connection/table.svelte.ts';
  import type { Statement } from '#client/ruleset-ui/guide.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import MarkChip from './MarkChip.svelte';

  let { statements }: { statements: Statement[] } = $props();
  const table = hasTable() ? useTable() : undefined;
</script>

<ul class="stack tight">
  {#each statements as { mark, text, option }, index (index)}
    <li>
      <MarkChip {mark} />
      {text}
      {#if option}
        <ul class="stack tight choices">
          {#each option.choices as choice, place (choice.value)}
            {const chosen = $derived(table ? table.fight.houseRules[option.id] === choice.value : place === 0)}
            <li class={{ chosen }}>
              <strong>{t.lookUp(`option.${option.id}.${choice.value}`)}</strong>
              {#if chosen}<span class="tag">({t(table ? 'rules.atThisTable' : 'rules.default')})</span>{/if}
              <p>{choice.text}</p>
            </li>
          {/each}
        </ul>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .choices {
    margin-top: 6px;
  }
  .choices li {
    padding-left: 10px;
    border-left: 3px solid var(--line);
    color: var(--dim);
  }
  .choices .chosen {
    border-color: var(--verified);
    color: inherit;
  }
  .tag {
    color: var(--verified);
  }
</style>
