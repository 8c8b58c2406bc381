<script lang="ts">
  import { attributes, attributeTerms } from '#shared/rulesets/space-d20/sheet.ts';
  import { sameName } from '#shared/rulesets/space-d20/skills.ts';
  import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import type { Choice } from '#client/ui/choice.ts';
  import PickMany from '#client/ui/PickMany.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import type { CheckPickerProps } from '../ruleset-ui.ts';

  let { fighters, check, onchange }: CheckPickerProps<SpaceD20> = $props();

  const named = (things: { name: string }[]): Choice<string>[] =>
    [...new Set(things.map(({ name }) => name))].map((name) => ({ value: name, label: name }));

  const sheets = $derived(fighters.map(({ sheet }) => sheet));
  const skills = $derived(named(sheets.flatMap((sheet) => sheet.skills)));
  const scores = $derived([
    ...attributes.map((value) => ({ value, label: t(`term.${attributeTerms[value]}`) })),
    ...named(sheets.flatMap((sheet) => sheet.extraAttributes)).filter(({ value }) => !(value in attributeTerms)),
  ]);
  /** Those that name this skill apply by themselves. */
  const advantages = $derived(
    named(
      sheets
        .flatMap((sheet) => sheet.advantages)
        .filter(({ bonus, tests }) => bonus && !tests.some((test) => sameName(test, check.skill))),
    ),
  );
  const setSkill = (skill: string): void => onchange({ ...check, skill });

  /** One attribute or the mean of two: a third replaces the oldest, and the last one stays. */
  const setAttributes = (chosen: string[]): void =>
    onchange({ ...check, attributes: chosen.length > 0 ? chosen.slice(-2) : [...check.attributes] });
</script>

{#if skills.length > 0}<PickOne
    label={t('d20.trained')}
    choices={skills}
    bind:value={() => check.skill, setSkill}
  />{/if}
<TextField label={t('d20.skill')} placeholder={t('d20.skill.hint')} bind:value={() => check.skill, setSkill} />
<PickMany label={t('d20.attributes')} choices={scores} bind:values={() => check.attributes, setAttributes} />
{#if advantages.length > 0}
  <PickMany
    label={t('d20.advantages')}
    choices={advantages}
    bind:values={() => check.advantages, (chosen) => onchange({ ...check, advantages: chosen })}
  />
{/if}
