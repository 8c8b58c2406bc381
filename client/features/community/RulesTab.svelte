<script lang="ts">
  import { refusal } from '#shared/base/refusal.ts';
  import type { Compendium } from '#shared/compendium/compendium.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import { loadCompendiumPanel, type OnEdit } from '../compendium/load.ts';
  import { openRules } from '../rules/open.ts';
  import { useCommunity } from './community.svelte.ts';
  import DefaultsPanel from './DefaultsPanel.svelte';
  import { Reading } from './reading.svelte.ts';
  import Section from './Section.svelte';
  import Loading from './Loading.svelte';

  const community = useCommunity();
  const { rules } = community;
  const reading = new Reading<Compendium>(() => '/compendium');

  const onedit: OnEdit = async (edit) => {
    const reply = await community.request({ type: 'editCompendium', edit });
    // Reads the compendium again first, so that the next edit has the new revisions.
    await reading.again();
    return reply ?? refusal('withdrawn');
  };
</script>

<div class="halves">
  <Section title={t('community.compendium')} boxed>
    {#if reading.value}
      <Lazy
        load={loadCompendiumPanel}
        props={{ rules, compendium: reading.value, onedit: community.isReferee ? onedit : undefined }}
      />
    {:else}
      <Loading {reading} />
    {/if}
  </Section>
  <div class="stack">
    <DefaultsPanel />
    <button type="button" class="button" onclick={() => openRules(rules.id, reading.value)}>
      {t('rules.of', { ruleset: t(`ruleset.${rules.id}`) })}
    </button>
  </div>
</div>
