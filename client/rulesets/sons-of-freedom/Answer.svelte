<script lang="ts">
  import { withMapTexts } from '#client/features/map/load.svelte.ts';
  import type { Prompt, SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { Answering } from '#client/features/prompt/answering.svelte.ts';
  import OddsCard from '#client/features/prompt/OddsCard.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import DefenceChoices from './DefenceChoices.svelte';
  import Narrate from './Narrate.svelte';
  import TurnChoices from './TurnChoices.svelte';

  let { prompt }: { prompt: Prompt } = $props();
  const answering = new Answering<SonsOfFreedom>(useTable(), () => prompt);
</script>

{#if prompt.kind === 'defence'}
  <DefenceChoices {answering} />
{:else if prompt.kind === 'chase'}
  <div class="row">
    <OddsCard
      label={t('d6.chase')}
      preview={answering.preview({ type: 'chase' })}
      chosen={answering.isChosen({ type: 'chase' })}
      onchoose={() => answering.play({ type: 'chase' })}
    />
    <OddsCard
      label={t('d6.letGo')}
      preview={null}
      chosen={answering.isChosen({ type: 'decline' })}
      onchoose={() => answering.play({ type: 'decline' })}
    />
  </div>
{:else if prompt.kind === 'verdict' && prompt.part === 'deed'}
  <Lazy load={() => import('./DeedCard.svelte')} props={{ answering, text: prompt.text ?? '' }} />
{:else if prompt.kind === 'verdict'}
  <Lazy load={() => import('./VerdictCard.svelte')} props={{ answering }} />
{:else if prompt.kind === 'narrate'}
  <Narrate {answering} part={prompt.part} />
{:else if prompt.kind === 'turn' && answering.fight.map}
  <Lazy load={() => withMapTexts(import('./MapTurnChoices.svelte'))} props={{ answering }} />
{:else}
  <TurnChoices {answering} />
{/if}
