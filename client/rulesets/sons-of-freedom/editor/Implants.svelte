<script lang="ts">
  import { type ImplantId, implantIds, implants, regions } from '#shared/rulesets/sons-of-freedom/implants.ts';
  import { capitalised, listText } from '#shared/text/phrases.ts';
  import Section from '#client/features/editor/Section.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Pill from '#client/ui/Pill.svelte';
  import { implantEffects } from '../rules/effects.ts';

  let { chosen = $bindable() }: { chosen: ImplantId[] } = $props();

  function toggle(id: ImplantId): void {
    chosen = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
  }
</script>

<Section title={t('group.implants')}>
  {#snippet note()}<span class="hint">{t('d6.editor.onePerRegion')}</span>{/snippet}
  {#each regions as region (region)}
    {const here = implantIds.filter((id) => implants[id].region === region)}
    {const taken = $derived(here.filter((id) => chosen.includes(id)))}
    <details>
      <summary>
        {t(`region.${region}`)}
        <span class={taken.length > 1 ? 'problem' : 'hint'}>
          {listText(
            t,
            taken.map((id) => t(`term.${id}`)),
          ) || t('d6.editor.noImplant')}
        </span>
      </summary>
      <div class="choices">
        {#each here as id (id)}
          <Pill
            choice={{ value: id, label: capitalised(t(`term.${id}`)), hint: implantEffects(t, id).join(' ') }}
            type="checkbox"
            checked={chosen.includes(id)}
            onchange={() => toggle(id)}
          />
        {/each}
      </div>
    </details>
  {/each}
</Section>

<style>
  details + details {
    margin-top: -10px;
  }
  summary span {
    margin-left: 6px;
    font-weight: 400;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
    gap: 6px;
    padding-bottom: 8px;
  }
  .choices > :global(label) {
    justify-content: start;
    padding-block: 8px;
    text-align: left;
  }
</style>
