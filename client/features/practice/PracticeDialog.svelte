<script lang="ts">
  import type { Recruit } from '#shared/encounter/model.ts';
  import { rulesetOf } from '#shared/rulesets/registry.ts';
  import type { Level } from '#shared/table/state.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import { Task } from '#client/ui/task.svelte.ts';
  import { loadFailedText } from '#client/ui/toasts.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import { library, recruitOf } from '../library/library.svelte.ts';
  import { lastSystem } from '../rules/last-system.ts';
  import SystemPicker from '../rules/SystemPicker.svelte';
  import { beginPractice, beginShow } from './begin.ts';

  let { onclose }: { onclose(): void } = $props();
  library.refresh();

  const system = lastSystem();
  const ruleset = $derived(system.value);
  let level = $state<Level>('hard');
  /** A double tap makes one table. */
  const starting = new Task();
  const kept = $derived(library.on('characters', ruleset).flatMap(({ fighters }) => fighters));
</script>

<Dialog title={t('practice.title')} {onclose}>
  <SystemPicker bind:value={system.value} />
  <PickOne
    label={t('practice.level')}
    choices={(['easy', 'hard'] as const).map((value) => ({ value, label: t(`computer.level.${value}`) }))}
    bind:value={level}
  />
  {#await rulesetOf(ruleset).examples() then { readyMade, rivals, exampleTable }}
    {const ready = $derived(readyMade(t.locale).map(recruitOf))}
    {const rivalOf = (pick?: Recruit): Recruit =>
      ready[rivals[pick ? ready.indexOf(pick) : -1] ?? rivals[0] ?? 0] as Recruit}
    <fieldset>
      <legend class="label">{t('practice.pick')}</legend>
      <div class="fighters">
        {#each [...kept, ...ready] as fighter, index (index)}
          <button
            type="button"
            class="button"
            aria-disabled={starting.isRunning}
            onclick={() => starting.run(() => beginPractice(ruleset, fighter, rivalOf(fighter), level))}
          >
            <Avatar fighter={{ name: fighter.name, colour: fighter.colour, portrait: fighter.portrait }} />
            <span class="grow">
              <span class="clip">{fighter.name}</span>
              <span class="hint clip">
                {rivalOf(fighter) === fighter
                  ? t('practice.double')
                  : t('practice.against', { name: rivalOf(fighter).name })}
              </span>
            </span>
          </button>
        {/each}
      </div>
    </fieldset>
    <div class="row fill">
      <button
        type="button"
        class="button"
        aria-disabled={starting.isRunning}
        onclick={() => starting.run(() => beginPractice(ruleset, 'own', rivalOf(), level))}
      >
        {t('add.titleOwn')}
      </button>
      <button
        type="button"
        class="button"
        aria-disabled={starting.isRunning}
        onclick={() => starting.run(() => beginShow(ruleset, exampleTable(t.locale)))}
      >
        {t('practice.show')}
      </button>
    </div>
  {:catch}
    <p class="notice" role="alert">{loadFailedText()}</p>
  {/await}
</Dialog>

<style>
  .fighters {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }
  .fighters .button {
    --avatar-tone: var(--side-a);
    padding: 6px 8px;
    text-align: left;
  }
  .clip {
    display: block;
  }
  .hint {
    font-weight: 400;
  }
</style>
