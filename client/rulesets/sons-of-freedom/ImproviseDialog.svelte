<script lang="ts">
  import { untrack } from 'svelte';
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import NarrationBox from '#client/features/prompt/NarrationBox.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';

  let { answering, onclose }: { answering: Answering<SonsOfFreedom>; onclose(): void } = $props();
  const narration = untrack(() => answering.narration('deed'));
</script>

<Dialog title={t('d6.improvise')} {onclose} onsubmit={() => answering.play({ type: 'improvise' }, narration)}>
  <p class="hint">{t('d6.improvise.hint')}</p>
  <NarrationBox label={t('d6.improvise.what')} required prompt={answering.prompt} {narration} />
  {#snippet footer()}<button class="button primary">{t('d6.improvise.send')}</button>{/snippet}
</Dialog>
