<!-- The choice of a system, with its rules at hand for someone who has yet to read them. -->
<script lang="ts">
  import type { RulesetId } from '#shared/base/keys.ts';
  import { rulesets } from '#shared/rulesets/registry.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import PickOne from '#client/ui/PickOne.svelte';
  import { openRules } from './open.ts';

  let { value = $bindable() }: { value: RulesetId } = $props();
</script>

<div class="picker">
  <PickOne
    label={t('home.system')}
    choices={rulesets.map(({ id }) => ({ value: id, label: t(`ruleset.${id}`) }))}
    bind:value
  />
  <button type="button" class="hint" onclick={() => openRules(value)}>{t('rules.read')}</button>
</div>

<style>
  .picker {
    position: relative;
  }
  /* Level with the label. */
  button {
    position: absolute;
    top: -22px;
    right: 0;
    min-height: var(--target);
    padding: 22px 0 4px 16px;
    text-decoration: underline;
  }
</style>
