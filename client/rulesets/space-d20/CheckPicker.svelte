<script lang="ts">
  import { attributes, attributeTerms } from '#shared/rulesets/space-d20/sheet.ts';
  import { sameName } from '#shared/rulesets/space-d20/skills.ts';
  import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import type { CheckPickerProps } from '#client/ruleset-ui/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import type { Choice } from '#client/ui/choice.ts';
  import PickMany from '#client/ui/PickMany.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import Select from '#client/ui/Select.svelte';
  import TextField from '#client/ui/TextField.svelte';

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

  const [main = 'DES', second = ''] = $derived(check.attributes);
  const setAttributes = (first: string, other: string): void =>
    onchange({ ...check, attributes: other && other !== first ? [first, other] : [first] });
</script>

{#if skills.length > 0}<PickOne
    label={t('d20.trained')}
    choices={skills}
    bind:value={() => check.skill, setSkill}
  />{/if}
<TextField label={t('d20.skill')} placeholder={t('d20.skill.hint')} bind:value={() => check.skill, setSkill} />
<PickOne
  label={t('test.attribute')}
  choices={scores}
  bind:value={() => main, (first) => setAttributes(first, second)}
/>
<Select
  label={t('d20.mean')}
  choices={[{ value: '', label: t('d20.mean.none') }, ...scores.filter(({ value }) => value !== main)]}
  bind:value={() => second, (other) => setAttributes(main, other)}
/>
{#if advantages.length > 0}
  <PickMany
    label={t('d20.advantages')}
    choices={advantages}
    bind:values={() => check.advantages, (chosen) => onchange({ ...check, advantages: chosen })}
  />
{/if}
