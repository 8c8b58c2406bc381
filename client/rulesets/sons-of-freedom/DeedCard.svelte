<!-- The GM's ruling on an improvised deed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { deedDifficulty } from '#shared/rulesets/sons-of-freedom/constants.ts';
  import { type Attribute, attributes } from '#shared/rulesets/sons-of-freedom/sheet.ts';
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import NarrationBox from '#client/features/prompt/NarrationBox.svelte';
  import OddsCard from '#client/features/prompt/OddsCard.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import LongText from '#client/ui/LongText.svelte';
  import NumberField from '#client/ui/NumberField.svelte';

  let { answering, text }: { answering: Answering<SonsOfFreedom>; text: string } = $props();
  const narration = untrack(() => answering.narration('deed'));

  let testing = $state(false);
  let difficulty = $state(deedDifficulty);

  const testOf = (attribute: Attribute): SonsOfFreedom['move'] => ({
    type: 'testDeed',
    check: { attribute },
    difficulty,
  });
  const rule = (ruling: 'confirm' | 'void'): Promise<boolean> => answering.play({ type: 'verdict', ruling }, narration);
</script>

<div class="panel">
  <p class="eyebrow">{t('d6.deed.of', { name: answering.fighter?.name })}</p>
  <LongText {text} formatted />
</div>
<NarrationBox label={t('d6.deed.word')} prompt={answering.prompt} {narration} />
<div class="row fill">
  <button type="button" class="button" onclick={() => rule('confirm')}>{t('d6.deed.works')}</button>
  <button type="button" class="button" onclick={() => rule('void')}>{t('d6.deed.fails')}</button>
  <button type="button" class="button" onclick={() => (testing = true)}>{t('d6.deed.test')}</button>
</div>

{#if testing}
  <Dialog title={t('test.of', { name: answering.fighter?.name })} onclose={() => (testing = false)}>
    <NumberField label={t('test.difficulty')} max={999} bind:value={difficulty} />
    <p class="hint">{t('d6.deed.test.hint')}</p>
    <div class="row">
      {#each attributes as attribute (attribute)}
        {const move = $derived(testOf(attribute))}
        <OddsCard
          label={t(`attribute.${attribute}`)}
          preview={answering.preview(move)}
          chosen={answering.isChosen(move)}
          onchoose={() => answering.play(move, narration)}
        />
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .panel {
    padding: 10px 14px;
    overflow-wrap: anywhere;
  }
</style>
