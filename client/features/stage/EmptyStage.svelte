<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { setupStep } from '../prompt/waiting.ts';

  const table = useTable();
  const key = $derived(table.fight.phase === 'setup' ? (`empty.${setupStep(table)}` as const) : 'empty.fighting');
</script>

<div class="stack">
  <h2>{t(key)}</h2>
  <p>{t(`${key}.hint`)}</p>
</div>

<style>
  div {
    max-width: 30em;
    margin: 0 auto;
    padding: 8px;
    text-align: center;
  }
  h2 {
    font-size: clamp(1.375rem, 2.4vw, 2rem);
  }
  p {
    color: var(--dim);
  }
</style>
