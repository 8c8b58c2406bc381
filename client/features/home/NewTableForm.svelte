<script lang="ts">
  import { rulesetOf, rulesets } from '#shared/rulesets/registry.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import PickOne from '#client/ui/PickOne.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import HouseRules from '../gm/HouseRules.svelte';
  import { createTable } from './create.ts';

  const name = new Remembered('new-table-name', '');
  let ruleset = $state(rulesets[0]?.id ?? '');
  let chosen = $state<Record<string, string>>({});
  const rules = $derived(rulesetOf(ruleset));

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const options = Object.fromEntries(Object.entries(chosen).filter(([option]) => option in rules.houseRules));
    const settings = options.pace === 'forum' ? ({ timerRuns: 'always' } as const) : undefined;
    const request = { name: name.value.trim() || t('home.defaultName'), ruleset, options, settings };
    if (await createTable(request)) name.forget();
  }
</script>

<section class="stack" aria-labelledby="create">
  <h2 id="create" class="eyebrow">{t('home.create')}</h2>
  <form class="panel stack" onsubmit={submit}>
    <TextField label={t('table.name')} placeholder={t('home.defaultName')} bind:value={name.value} />
    <PickOne
      label={t('home.system')}
      choices={rulesets.map(({ id }) => ({ value: id, label: t(`ruleset.${id}`) }))}
      bind:value={ruleset}
    />
    <HouseRules {rules} {chosen} onchoose={(option, value) => (chosen[option] = value)} />
    <button class="button primary">{t('home.create')}</button>
  </form>
</section>

<style>
  form {
    gap: 16px;
    padding: 20px;
  }
</style>
