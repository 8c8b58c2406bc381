<script lang="ts">
  import { itemsLeft } from '#shared/encounter/fighters.ts';
  import { isAttack, itemKey, weaponsOf } from '#shared/rulesets/space-d20/sheet.ts';
  import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import { capitalised, labelText } from '#shared/text/phrases.ts';
  import MapTurn from '#client/features/map/MapTurn.svelte';
  import type { Strike } from '#client/features/map/turn-plan.svelte.ts';
  import type { Answering } from '#client/features/prompt/answering.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import TurnChoices from './TurnChoices.svelte';

  let { answering }: { answering: Answering<SpaceD20> } = $props();
  const { fighter } = $derived(answering);

  const weapons = $derived(
    answering.options('attack').flatMap((option): Strike[] => {
      const weapon = fighter && weaponsOf(fighter.sheet)[option.move.weapon];
      const key = `weapon:${option.move.weapon}`;
      return weapon
        ? [
            {
              key,
              label: capitalised(labelText(t, weapon)),
              verb: t('actions.rollAttack'),
              option,
              harms: true,
              isAttack: true,
            },
          ]
        : [];
    }),
  );
  const abilities = $derived(
    answering.options('use').flatMap((option): Strike[] => {
      const ability = fighter?.sheet.abilities[option.move.ability];
      if (!fighter || !ability || !option.reach) return [];
      const { name, uses, damage, healing } = ability;
      const label =
        uses === undefined ? name : `${name} ×${itemsLeft(fighter, { key: itemKey(ability), count: uses })}`;
      const verb = t(isAttack(ability) ? 'actions.rollAttack' : 'map.aim.use');
      const [helps, harms] = [Boolean(healing && !damage), Boolean(damage) || isAttack(ability)];
      return [
        { key: `ability:${option.move.ability}`, label, verb, option, helps, harms, isAttack: isAttack(ability) },
      ];
    }),
  );
</script>

<MapTurn prompt={answering.prompt} strikes={[...weapons, ...abilities]}>
  {#snippet children(onMap)}<TurnChoices {answering} {onMap} />{/snippet}
</MapTurn>
