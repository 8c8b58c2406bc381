<script lang="ts">
  import { isKnown } from '#shared/encounter/fighters.ts';
  import type { FighterId, FighterView } from '#shared/encounter/model.ts';
  import { downtimeOf } from '#shared/rulesets/downtime.ts';
  import { lineFor } from '#shared/text/lines.ts';
  import { labelText } from '#shared/text/phrases.ts';
  import { plain } from '#shared/text/translator.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickMany from '#client/ui/PickMany.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { targetChoices } from '../fighters/choices.ts';

  let { user, onclose }: { user: FighterId; onclose(): void } = $props();
  const table = useTable();

  const fighter = $derived(table.fight.fighters[user]);
  const uses = $derived(isKnown(fighter) ? downtimeOf(table.rules).uses(fighter) : []);
  let ability = $state<number>();
  const use = $derived(uses.find((each) => each.ability === ability) ?? uses.find(({ left }) => left !== 0));

  const isAllowed = ({ out, side }: FighterView): boolean =>
    (!out || (out === 'down' && use?.heals === true && use.takes === 'one')) &&
    (table.isGm || !use?.mayHarm || side === fighter?.side);
  const allowed = $derived(table.fighters.filter(isAllowed).map(({ id }) => id));
  let picked = $state<FighterId[]>();
  const targets = $derived(
    use?.takes === 'nobody'
      ? []
      : (picked ?? [user]).filter((id) => allowed.includes(id)).slice(0, use?.takes === 'one' ? 1 : undefined),
  );

  $effect(() => {
    if (!fighter) onclose();
  });

  /** Says the result, since on a phone the sheet hides both the stage and the log. */
  async function onsubmit(): Promise<void> {
    if (!use || !(await table.send({ type: 'useAbility', fighter: user, ability: use.ability, targets }))) return;
    const told = table.connection.log.entries.findLast(({ events }) =>
      events.some((event) => event.type === 'acted' && event.who.id === user),
    );
    onclose();
    if (told)
      toast(
        told.events
          .slice(0, 3)
          .map((event) => plain(lineFor(t, event).title))
          .join(' · '),
      );
  }
</script>

<Dialog title={t('use.title', { name: fighter?.name })} {onclose} {onsubmit}>
  <PickOne
    label={t('use.what')}
    choices={uses.map((each) => ({
      value: each.ability,
      label: labelText(t, each),
      hint: each.left === undefined ? undefined : `×${each.left}`,
      disabled: each.left === 0,
    }))}
    bind:value={() => use?.ability, (value) => (ability = value)}
  />
  {#if use?.takes === 'one'}
    <PickOne
      label={t('use.on')}
      choices={targetChoices(table, allowed)}
      bind:value={() => targets[0], (value) => (picked = value ? [value] : [])}
    />
  {:else if use?.takes === 'several'}
    <PickMany
      label={t('use.on')}
      choices={targetChoices(table, allowed)}
      bind:values={() => targets, (values) => (picked = values)}
    />
  {/if}
  {#snippet footer()}
    <button class="button primary" disabled={!use || (use.takes !== 'nobody' && targets.length === 0)}>
      {t('use.go')}
    </button>
  {/snippet}
</Dialog>
