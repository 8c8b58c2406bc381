<script lang="ts">
  import { untrack } from 'svelte';
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import NarrationBox from '#client/features/prompt/NarrationBox.svelte';
  import OptionButton from '#client/features/prompt/OptionButton.svelte';
  import { currentHighlight } from '#client/features/stage/highlight.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import LongText from '#client/ui/LongText.svelte';

  let { answering, part }: { answering: Answering<SonsOfFreedom>; part: 'attack' | 'defence' | 'closing' } = $props();
  const narration = untrack(() => answering.narration());

  const exchange = $derived([currentHighlight(answering.table)].find((highlight) => highlight?.kind === 'exchange'));
  const own = $derived(exchange?.parts?.find(({ attack }) => attack.target.id === answering.prompt.fighter));
  const sentBack = $derived(part === 'closing' ? undefined : ((part === 'defence' && own) || exchange)?.[part]?.text);

  // A narration that was sent back is mended, not typed again.
  $effect(() => {
    if (sentBack) untrack(() => (narration.text ||= sentBack));
  });
</script>

{#if exchange?.note}<p class="notice">{t('stage.note', { text: '' })}<LongText {...exchange.note} /></p>{/if}
<NarrationBox label={t(`d6.narrate.${part}`)} prompt={answering.prompt} {narration} />
<OptionButton label={t('d6.narrate.send')} primary onchoose={() => answering.play({ type: 'narrate' }, narration)} />
