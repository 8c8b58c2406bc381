<script lang="ts">
  import { untrack } from 'svelte';
  import TargetPicker from '#client/features/prompt/TargetPicker.svelte';
  import { Targets } from '#client/features/prompt/targets.svelte.ts';
  import type { Under } from '#shared/base/keys.ts';
  import { arsenal } from '#shared/rulesets/sons-of-freedom/attack.ts';
  import type { Moves } from '#shared/rulesets/sons-of-freedom/moves.ts';
  import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import NarrationBox from '#client/features/prompt/NarrationBox.svelte';
  import RollPreview from '#client/features/prompt/RollPreview.svelte';
  import { SituationDraft } from '#client/features/prompt/situation.ts';
  import SituationButton from '#client/features/prompt/SituationButton.svelte';
  import type { PageKey } from '#client/text/keys.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import DeclaredImplants from './DeclaredImplants.svelte';
  import { weaponLabel } from './weapon-label.ts';

  let { answering, onclose }: { answering: Answering<SonsOfFreedom>; onclose(): void } = $props();
  const narration = untrack(() => answering.narration());
  const { table, prompt } = untrack(() => answering);
  const situation = untrack(() => new SituationDraft(answering));
  const { fight, fighter } = $derived(answering);

  /** The last attack, so that one like it takes two taps. */
  const last = table.remember(`attack:${prompt.fighter}`, { target: '', with: '', way: 'near', aim: '' });
  const choose = (change: Partial<typeof last.value>): void => void (last.value = { ...last.value, ...change });
  let without = $state<string[]>([]);

  const wayOf = ({ range, thrown }: Moves['attack']): Under<'d6.way', PageKey> => (thrown ? `thrown.${range}` : range);
  const allowed = $derived(answering.options('attack').filter(({ barred }) => !barred));
  const weapon = $derived((allowed.find(({ move }) => move.with === last.value.with) ?? allowed[0])?.move.with ?? '');
  const ways = $derived(allowed.filter(({ move }) => move.with === weapon));
  const option = $derived(ways.find(({ move }) => wayOf(move) === last.value.way) ?? ways[0]);
  const targets = new Targets(
    () => last.value.target,
    (target) => choose({ target }),
  );
  const isBlast = $derived(Boolean(option?.reach?.blast));
  const move = $derived(
    option && {
      ...option.move,
      ...targets.aimOf(option),
      without,
      situation: situation.applied,
      aim: (!isBlast && last.value.aim.trim()) || undefined,
    },
  );
  const preview = $derived(move ? answering.preview(move) : null);
  const forum = $derived(fight.houseRules.pace === 'forum');

  const weapons = $derived(
    fighter
      ? arsenal(fight, fighter).map((each) => ({
          value: each.key,
          label: weaponLabel(fighter, each),
          disabled: !allowed.some((other) => other.move.with === each.key),
        }))
      : [],
  );

  async function onsubmit(): Promise<void> {
    if (!move || !(await answering.play(move, narration))) return;
    situation.forget();
    onclose();
  }
</script>

<Dialog title={t('actions.attack')} {onclose} {onsubmit}>
  {#if option}<TargetPicker {option} {targets} />{/if}
  <PickOne label={t('actions.weapon')} choices={weapons} bind:value={() => weapon, (key) => choose({ with: key })} />
  {#if option && ways.length > 1}
    <PickOne
      label={t('d6.way')}
      choices={ways.map((way) => ({ value: wayOf(way.move), label: t(`d6.way.${wayOf(way.move)}`) }))}
      bind:value={() => wayOf(option.move), (way) => choose({ way })}
    />
  {/if}
  <DeclaredImplants declarable={preview?.declarable ?? []} bind:without />
  {#if !isBlast}<TextField
      label={t('d6.aim', { forum })}
      placeholder={t('d6.aim.example')}
      required={forum}
      bind:value={() => last.value.aim, (aim) => choose({ aim })}
    />{/if}
  <NarrationBox label={t('d6.narrate.blow', { forum })} required={forum} prompt={answering.prompt} {narration} />
  <RollPreview {preview}><SituationButton draft={situation} /></RollPreview>
  {#snippet footer()}<button class="button primary" data-autofocus disabled={!move || move.targets?.length === 0}>
      {t('actions.rollAttack')}
    </button>{/snippet}
</Dialog>
