<script lang="ts">
  import { onMount } from 'svelte';
  import { saves } from '#shared/rulesets/space-d20/constants.ts';
  import { attributes, attributeTerms } from '#shared/rulesets/space-d20/sheet.ts';
  import { attributeOf, optionalAdvantages, ownAttribute } from '#shared/rulesets/space-d20/skills.ts';
  import type { Fighter, SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import { labelText, listText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import type { CheckPickerProps } from '#client/ruleset-ui/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import type { Choice } from '#client/ui/choice.ts';
  import PickMany from '#client/ui/PickMany.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import Select from '#client/ui/Select.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import { lastAttributes, rememberAttributes } from './last-attributes.ts';

  let { fighters, check, onchange }: CheckPickerProps<SpaceD20> = $props();
  const table = useTable();

  const named = (things: { name: string }[]): Choice<string>[] =>
    [...new Set(things.map(({ name }) => name))].map((name) => ({ value: name, label: name }));
  const namesOf = (some: Fighter[]): string =>
    listText(
      t,
      some.map(({ name }) => name),
    );

  const sheets = $derived(fighters.map(({ sheet }) => sheet));
  const skills = $derived(named(sheets.flatMap((sheet) => sheet.skills)));
  const scores = $derived([
    ...attributes.map((value) => ({ value, label: t(`term.${attributeTerms[value]}`) })),
    ...named(sheets.flatMap((sheet) => sheet.extraAttributes)).filter(({ value }) => !(value in attributeTerms)),
  ]);
  const advantages = $derived(named(sheets.flatMap((sheet) => optionalAdvantages(sheet, check.skill))));

  const [main, second = ''] = $derived(check.attributes);
  const own = $derived(sheets.flatMap((sheet) => ownAttribute(sheet, check.skill) ?? []));
  const usesOwn = $derived(own.length > 0 && (check.fallback || !main));
  const silent = $derived(fighters.filter(({ sheet }) => !ownAttribute(sheet, check.skill)));
  /** Those who roll on the attribute that is picked here. */
  const bound = $derived(usesOwn ? silent : fighters);
  const ownChoice = $derived({
    value: '',
    label: t('d20.attribute.own'),
    hint: [...new Set(own.map((each) => labelText(t, each)))].join(', '),
  });

  const problems = $derived.by(() => {
    if (!main) return bound.length > 0 ? [t('d20.attribute.needed', { names: namesOf(bound) })] : [];
    return check.attributes.flatMap((name) => {
      const lacking = bound.filter(({ sheet }) => !attributeOf(sheet, name));
      return lacking.length > 0
        ? t('d20.attribute.lacking', { name, names: namesOf(lacking), count: lacking.length })
        : [];
    });
  });

  /** The attribute was picked here, and not suggested. */
  let byHand = false;

  function suggestFor(skill: string): void {
    byHand = false;
    const last = skill.trim() ? lastAttributes(table, skill.trim()) : ['DES'];
    const isOffered = last.every((name) => scores.some(({ value }) => value === name));
    onchange({ skill, attributes: isOffered ? last : [], fallback: true, advantages: check.advantages });
  }

  /** A pick lasts while the skill's name is being typed, but does not pass to another skill. */
  function setSkill(skill: string): void {
    const isSame = skill.startsWith(check.skill) || check.skill.startsWith(skill);
    if (byHand && skill && isSame) onchange({ ...check, skill });
    else suggestFor(skill);
  }

  function setAttributes(first: string, other: string, fallback?: true): void {
    byHand = true;
    const chosen = other && other !== first ? [first, other] : [first];
    if (check.skill.trim() && silent.length > 0) rememberAttributes(table, check.skill.trim(), chosen);
    onchange({ ...check, attributes: chosen, fallback, save: undefined });
  }

  function setSave(save: typeof check.save): void {
    byHand = false;
    onchange({ skill: '', attributes: [], advantages: [], save });
  }

  onMount(() => {
    if (check.skill && !main) suggestFor(check.skill);
  });
</script>

{#if skills.length > 0}<PickOne
    label={t('d20.trained')}
    choices={skills}
    bind:value={() => check.skill, setSkill}
  />{/if}
<TextField label={t('d20.skill')} placeholder={t('d20.skill.hint')} bind:value={() => check.skill, setSkill} />
<PickOne
  label={t('test.attribute')}
  choices={own.length > 0 ? [ownChoice, ...scores] : scores}
  bind:value={
    () => (usesOwn ? '' : main),
    (first) => (first ? setAttributes(first, usesOwn ? '' : second) : suggestFor(check.skill))
  }
/>
{#if usesOwn && silent.length > 0}
  <PickOne
    label={t('d20.attribute.others', { names: namesOf(silent) })}
    choices={scores}
    bind:value={() => main, (first) => first && setAttributes(first, second, true)}
  />
{/if}
<!-- For one fighter, the preview of the roll says it. -->
{#each fighters.length > 1 && !check.save ? problems : [] as problem (problem)}
  <p class="problem" role="status">{problem}</p>
{/each}
{#if main && (!usesOwn || silent.length > 0)}
  <Select
    label={t('d20.mean')}
    choices={[{ value: '', label: t('d20.mean.none') }, ...scores.filter(({ value }) => value !== main)]}
    bind:value={() => second, (other) => setAttributes(main, other, check.fallback)}
  />
{/if}
{#if advantages.length > 0 && !check.save}
  <PickMany
    label={t('d20.advantages')}
    choices={advantages}
    bind:values={() => check.advantages, (chosen) => onchange({ ...check, advantages: chosen })}
  />
{/if}
<PickOne
  label={t('d20.saves')}
  choices={saves.map((value) => ({ value, label: t(`term.${value}`) }))}
  bind:value={() => check.save, setSave}
/>
