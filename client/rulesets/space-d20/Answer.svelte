<script lang="ts">
  import { untrack } from 'svelte';
  import { withMapTexts } from '#client/features/map/load.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import { conditionOf } from '#shared/encounter/conditions.ts';
  import { isKnown } from '#shared/encounter/fighters.ts';
  import { weaponOf } from '#shared/rulesets/space-d20/attack.ts';
  import type { Moves } from '#shared/rulesets/space-d20/moves.ts';
  import type { Prompt, SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import { labelText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { revealingName } from '#client/features/fighters/choices.ts';
  import { Answering } from '#client/features/prompt/answering.svelte.ts';
  import NarrationBox from '#client/features/prompt/NarrationBox.svelte';
  import OddsCard from '#client/features/prompt/OddsCard.svelte';
  import OptionButton from '#client/features/prompt/OptionButton.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import TurnChoices from './TurnChoices.svelte';

  let { prompt }: { prompt: Prompt } = $props();
  const answering = new Answering<SpaceD20>(useTable(), () => prompt);
  const narration = untrack(() => answering.narration());

  const manySurprised = $derived(answering.table.fighters.filter((each) => conditionOf(each, 'surprised')).length > 1);

  async function spareAll(): Promise<void> {
    const { table } = answering;
    for (let [next] = table.fight.prompts; next?.kind === 'ambush'; [next] = table.fight.prompts) {
      if (!(await table.answer(next, { type: 'decline' }))) return;
    }
  }

  function labelOf(move: Moves['attack' | 'ambush' | 'defend']): string {
    if (move.type === 'defend') return t(`d20.defend.${move.with}`);
    const attacker = answering.fight.fighters[move.type === 'ambush' ? move.by : prompt.fighter];
    const weapon = isKnown(attacker) ? labelText(t, weaponOf(attacker, move.weapon)) : '';
    return t(`d20.with.${move.type}`, { name: attacker && revealingName(attacker), weapon });
  }
</script>

{#if prompt.kind === 'turn' && answering.fight.map}
  <Lazy load={() => withMapTexts(import('./MapTurnChoices.svelte'))} props={{ answering }} />
{:else if prompt.kind === 'turn'}
  <TurnChoices {answering} />
{:else}
  <NarrationBox label={t('actions.narrate')} prompt={answering.prompt} {narration} />
  <div class="row" data-first>
    {#each [...answering.options('defend'), ...answering.options('attack'), ...answering.options('ambush')] as { move, barred }, index (index)}
      <OddsCard
        label={labelOf(move)}
        preview={answering.preview(move)}
        {barred}
        chosen={answering.isChosen(move)}
        onchoose={() => answering.play(move, narration)}
      />
    {/each}
  </div>
  {#if prompt.kind !== 'defence'}
    <div class="row fill">
      <OptionButton label={t('actions.decline')} onchoose={() => answering.play({ type: 'decline' }, narration)} />
      {#if prompt.kind === 'ambush' && manySurprised}<OptionButton label={t('d20.spareAll')} onchoose={spareAll} />{/if}
    </div>
  {/if}
{/if}
