<script lang="ts">
  import { untrack } from 'svelte';
  import { kitLines } from '#shared/encounter/kit.ts';
  import type { Kit } from '#shared/encounter/model.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import AmountField from './AmountField.svelte';
  import Belongings from './Belongings.svelte';

  interface Props {
    kit: Kit;
    /** The belongings as last saved. Their rows start afresh when someone else changes them. */
    saved: Kit['belongings'];
    onchange(part: Kit): void;
  }

  let { kit, saved, onchange }: Props = $props();

  let open = $state(untrack(() => kitLines(kit).length > 0));
  const version = $derived(JSON.stringify(saved));
  let fold = $state<HTMLDetailsElement>();

  /** A browser cannot point at a mistake in a closed fold. */
  function unfold(): void {
    if (fold) fold.open = true;
  }
</script>

<details bind:this={fold} bind:open oninvalidcapture={unfold}>
  <summary>{t('editor.kit')}</summary>
  <div class="stack">
    <div class="amounts">
      <AmountField field="money" bind:value={() => kit.money, (money) => onchange({ money })} />
      <AmountField field="experience" bind:value={() => kit.experience, (experience) => onchange({ experience })} />
    </div>
    {#key version}
      <Belongings initial={kit.belongings} onchange={(belongings) => untrack(() => onchange({ belongings }))} />
    {/key}
  </div>
</details>

<style>
  .amounts {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 160px));
    gap: 8px;
  }
</style>
