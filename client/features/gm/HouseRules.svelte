<script lang="ts">
  import type { Ruleset } from '#shared/encounter/ruleset.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import PickOne from '#client/ui/PickOne.svelte';

  interface Props {
    rules: Ruleset;
    chosen: Record<string, string>;
    onchoose(option: string, value: string): void;
  }

  let { rules, chosen, onchoose }: Props = $props();
</script>

{#each Object.entries(rules.houseRules) as [option, values] (option)}
  {const current = $derived(chosen[option] ?? values[0])}
  <div class="stack tight">
    <PickOne
      label={t.lookUp(`option.${option}`)}
      choices={values.map((value) => ({ value, label: t.lookUp(`option.${option}.${value}`) }))}
      bind:value={() => current, (value) => onchoose(option, value)}
    />
    <p class="hint">{t.lookUp(`option.${option}.${current}.hint`)}</p>
  </div>
{/each}
