<script lang="ts">
  import { untrack } from 'svelte';
  import type { Compendium } from '#shared/compendium/compendium.ts';
  import type { Ruleset } from '#shared/encounter/ruleset.ts';
  import { limitNames } from '#shared/house/house.ts';
  import { checksOf } from '#shared/rulesets/warnings.ts';
  import type { Guide } from '#client/ruleset-ui/guide.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import OptionalNumber from '../editor/OptionalNumber.svelte';
  import { limitStatements } from '../rules/house.ts';
  import Statements from '../rules/Statements.svelte';
  import type { OnEdit } from './load.ts';
  import Overtaken from './Overtaken.svelte';
  import { Sending } from './sending.svelte.ts';

  interface Props {
    rules: Ruleset;
    compendium: Compendium;
    guide: Guide;
    onedit: OnEdit;
    onclose(): void;
  }

  let { rules, compendium, guide, onedit, onclose }: Props = $props();

  let limits = $state(untrack(() => ({ ...compendium.limits })));
  const sending = new Sending();
  const statements = $derived(limitStatements(t, rules, guide, limits));
  const theirs = $derived(
    limitStatements(t, rules, guide, compendium.limits)
      .map(({ text }) => text)
      .join(' '),
  );

  async function onsubmit(): Promise<void> {
    if (await sending.send(onedit, { limits: $state.snapshot(limits) })) onclose();
  }
</script>

<Dialog title={t('rules.limits')} {onclose} {onsubmit}>
  <p class="hint">{t('compendium.limits.hint')}</p>
  {#each limitNames as limit, index (limit)}
    <div class="stack tight">
      <OptionalNumber
        label={t(`compendium.limits.${limit}`)}
        placeholder={`${checksOf(rules).usualLimits[limit] ?? t('editor.unlimited')}`}
        max={limit === 'points' ? 999 : 99}
        bind:value={limits[limit]}
      />
      <Statements statements={statements.slice(index, index + 1)} />
    </div>
  {/each}
  {#snippet footer()}
    {#if !sending.busy && limits.revision !== compendium.limits.revision}
      <Overtaken
        text={t('compendium.overtaken', { text: theirs })}
        ontheirs={() => (limits = { ...compendium.limits })}
        onmine={() => (limits.revision = compendium.limits.revision)}
      />
    {/if}
    <button class="button primary" aria-disabled={sending.busy}>{t('common.save')}</button>
  {/snippet}
</Dialog>
