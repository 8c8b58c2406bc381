<script lang="ts">
  import type { RulesetId } from '#shared/base/keys.ts';
  import type { Ruleset } from '#shared/encounter/ruleset.ts';
  import { rulesetOf, rulesets } from '#shared/rulesets/registry.ts';
  import type { NewTable } from '#shared/table/commands/schemas.ts';
  import { tablePath } from '#client/browser/address.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';
  import OpenArchive from '../archive/OpenArchive.svelte';
  import { postTable } from '../create-key/post-new.ts';
  import HouseRules from '../gm/HouseRules.svelte';
  import { lastSystem } from '../rules/last-system.ts';
  import SystemPicker from '../rules/SystemPicker.svelte';

  let { onclose }: { onclose(): void } = $props();

  const name = new Remembered('new-table-name', '');
  const system = lastSystem();
  let pace = $state<string>();
  let busy = $state(false);

  const rules = $derived(rulesetOf(system.value));
  /** The other house rules can wait for the table's settings. */
  const paces = $derived(rules.houseRules.pace);

  const examples = rulesets.flatMap((each) =>
    [`example.${each.id}`, `example.${each.id}.map`]
      .map((key, index) => ({ rules: each, key, onMap: index > 0 }))
      .filter(({ key }) => t.has(key)),
  );

  /** Opens the new table as its GM. A double tap makes one. */
  async function create(table: () => Promise<NewTable>): Promise<void> {
    if (busy) return;
    busy = true;
    const request = await table().catch(() => toastRefusal({ code: 'load-failed' }));
    const reply = request && (await postTable('', request));
    busy = false;
    if (!reply) return;
    if (!reply.ok) return toastRefusal(reply);
    name.forget();
    route.go(tablePath(reply.value.id, reply.value.keys.gm));
  }

  /** What the form says goes for a ready-made fight too, as far as its system allows. */
  function withChoices(ruleset: RulesetId, table: Omit<NewTable, 'ruleset'>): NewTable {
    const chosen = paces && rulesetOf(ruleset).houseRules.pace ? pace : undefined;
    return {
      ...table,
      ruleset,
      name: name.value.trim() || table.name,
      options: { ...table.options, ...(chosen && { pace: chosen }) },
      settings: chosen === 'forum' ? { timerRuns: 'always' } : undefined,
    };
  }

  function createEmpty(event: Event): Promise<void> {
    event.preventDefault();
    return create(async () => withChoices(rules.id, { name: t('home.defaultName') }));
  }

  const createExample = ({ id, examples }: Ruleset, onMap: boolean): Promise<void> =>
    create(async () => {
      const { exampleTable, exampleOnMap = exampleTable } = await examples();
      return withChoices(id, (onMap ? exampleOnMap : exampleTable)(t.locale));
    });
</script>

<Dialog title={t('home.create')} {onclose}>
  <form class="stack" onsubmit={createEmpty}>
    <TextField label={t('table.name')} placeholder={t('home.defaultName')} bind:value={name.value} />
    <SystemPicker bind:value={system.value} />
    {#if paces}
      <HouseRules
        rules={{ ...rules, houseRules: { pace: paces } }}
        chosen={pace ? { pace } : {}}
        onchoose={(_option, value) => (pace = value)}
      />
    {/if}
    <button class="button primary" aria-disabled={busy}>{t('home.create')}</button>
  </form>
  <section class="stack tight" aria-labelledby="examples">
    <h3 id="examples" class="eyebrow">{t('home.examples')}</h3>
    {#each examples as { rules, key, onMap } (key)}
      <button type="button" class="button example" aria-disabled={busy} onclick={() => createExample(rules, onMap)}>
        <span class="art" data-system={rules.id}></span>
        <span class="grow">
          {t.lookUp(key)}
          <span class="hint">{t(`ruleset.${rules.id}`)} · {t.lookUp(`${key}.hint`)}</span>
        </span>
      </button>
    {/each}
  </section>
  <div class="stack archive"><OpenArchive /></div>
</Dialog>

<style>
  section {
    margin-block: 4px;
  }
  /* Below the button, a problem with the file would be out of sight on a phone. */
  .archive {
    flex-direction: column-reverse;
  }
  .example {
    gap: 10px;
    padding: 5px;
    text-align: left;
  }
  .art {
    flex: 0 0 56px;
    align-self: stretch;
    min-height: 40px;
    border-radius: 6px;
    background: var(--backdrop);
  }
  .hint {
    display: block;
    font-weight: 400;
  }
</style>
