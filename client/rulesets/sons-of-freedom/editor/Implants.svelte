<script lang="ts">
  import { limits } from '#shared/base/limits.ts';
  import { alike, type House, listed } from '#shared/house/house.ts';
  import {
    fittedOn,
    type ImplantId,
    implantIds,
    implants,
    regions,
  } from '#shared/rulesets/sons-of-freedom/implants.ts';
  import type { Entry, HouseImplant, Sheet } from '#shared/rulesets/sons-of-freedom/schemas.ts';
  import { implantFrom } from '#shared/rulesets/sons-of-freedom/warnings.ts';
  import { capitalised, labelText, listText } from '#shared/text/phrases.ts';
  import Section from '#client/features/editor/Section.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Pill from '#client/ui/Pill.svelte';
  import { implantEffects } from '../rules/effects.ts';

  let { sheet = $bindable(), house }: { sheet: Sheet; house: House<Entry> } = $props();

  const own = $derived(sheet.houseImplants ?? []);
  /** The sheet's copies stay on offer after the compendium has changed or lost them. */
  const opened = $state.snapshot(sheet.houseImplants) ?? [];
  const offered = $derived.by(() => {
    const current = listed(house, 'implant').map((entry) => ({
      implant: implantFrom(entry),
      mark: t('d6.editor.house'),
      note: entry.note,
    }));
    const older = [...opened, ...own].filter(
      (implant, index, all) =>
        all.findIndex((each) => alike(each, implant)) === index &&
        !current.some((each) => alike(each.implant, implant)),
    );
    return [...current, ...older.map((implant) => ({ implant, mark: t('d6.editor.unlisted'), note: undefined }))];
  });

  const has = (implant: HouseImplant): boolean => own.some((each) => alike(each, implant));

  function toggle(id: ImplantId): void {
    sheet.implants = sheet.implants.includes(id)
      ? sheet.implants.filter((other) => other !== id)
      : [...sheet.implants, id];
  }

  function toggleOwn(implant: HouseImplant): void {
    const all = [...own.filter(({ name }) => !alike(name, implant.name)), ...(has(implant) ? [] : [{ ...implant }])];
    sheet.houseImplants = all.length > 0 ? all : undefined;
  }
</script>

<Section title={t('group.implants')}>
  {#snippet note()}<span class="hint">{t('d6.editor.onePerRegion')}</span>{/snippet}
  {#each regions as region (region)}
    {const taken = $derived(fittedOn(sheet).filter((each) => each.region === region))}
    <details>
      <summary>
        {t(`region.${region}`)}
        <span class={taken.length > 1 ? 'problem' : 'hint'}>
          {listText(
            t,
            taken.map((each) => labelText(t, each)),
          ) || t('d6.editor.noImplant')}
        </span>
      </summary>
      <div class="choices">
        {#each implantIds.filter((id) => implants[id].region === region) as id (id)}
          <Pill
            choice={{
              value: id,
              label: capitalised(t(`term.${id}`)),
              hint: implantEffects(t, implants[id], id).join(' '),
            }}
            type="checkbox"
            checked={sheet.implants.includes(id)}
            onchange={() => toggle(id)}
          />
        {/each}
        {#each offered.filter(({ implant }) => implant.region === region) as { implant, mark, note }, index (index)}
          {const hint = $derived([mark, ...implantEffects(t, implant), note].join(' ').trim())}
          <Pill
            choice={{
              value: index,
              label: implant.name,
              hint,
              disabled: own.length >= limits.listLength && !has(implant),
            }}
            type="checkbox"
            checked={has(implant)}
            onchange={() => toggleOwn(implant)}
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
