<script lang="ts">
  import type { Ability } from '#shared/rulesets/space-d20/sheet.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import OptionalNumber from '#client/features/editor/OptionalNumber.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Select from '#client/ui/Select.svelte';
  import { reachText } from '../ability-text.ts';

  type Reach = Pick<Ability, 'range' | 'blast'>;
  type Kind = 'sight' | 'melee' | 'metres';

  let { range = $bindable(), blast = $bindable() }: Reach = $props();

  const usualRange = 30;
  /** The box stays while its number is being typed again. */
  let emptied = $state(false);

  const kind: Kind = $derived(range === 'melee' ? range : range !== undefined || emptied ? 'metres' : 'sight');
  const kinds = $derived(
    (['sight', 'melee', 'metres'] as const).map((value) => ({ value, label: t(`d20.editor.range.${value}`) })),
  );
  const summary = $derived(reachText(t, { range, blast }));

  let fold = $state<HTMLDetailsElement>();

  function setKind(chosen: Kind): void {
    if (chosen === kind) return;
    emptied = false;
    range = ({ sight: undefined, melee: 'melee', metres: usualRange } as const)[chosen];
  }

  function setMetres(metres: number | undefined): void {
    emptied = metres === undefined;
    range = metres;
  }

  /** A browser cannot point at a mistake in a closed fold. */
  function unfold(): void {
    if (fold) fold.open = true;
  }
</script>

<details bind:this={fold} oninvalidcapture={unfold}>
  <summary>{capitalised(summary) || t('d20.editor.reach')}</summary>
  <div class="row fields">
    <Select class="grow" label={capitalised(t('term.range'))} choices={kinds} bind:value={() => kind, setKind} />
    {#if kind === 'metres'}
      <OptionalNumber
        label={t('d20.editor.metres')}
        placeholder={t('editor.unlimited')}
        min={1}
        max={9_999}
        bind:value={() => (range === 'melee' ? undefined : range), setMetres}
      />
    {/if}
    <OptionalNumber
      label={t('d20.editor.blast')}
      placeholder={t('d20.editor.blast.none')}
      min={1}
      max={99}
      bind:value={blast}
    />
  </div>
  {#if blast}<p class="hint">{t('d20.editor.blast.hint')}</p>{/if}
</details>

<style>
  .row > :global(.grow) {
    min-width: 160px;
  }
  .hint {
    margin-top: 8px;
  }
</style>
