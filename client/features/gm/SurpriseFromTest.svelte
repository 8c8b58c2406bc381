<!-- Fills in who is surprised from the last test that was asked since the last fight. -->
<script lang="ts">
  import { standing } from '#shared/encounter/fighters.ts';
  import type { FighterId, FighterView } from '#shared/encounter/model.ts';
  import { checkText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { testGroupIn } from '../stage/groups.ts';

  let { onpick }: { onpick(surprised: FighterId[]): void } = $props();
  const table = useTable();
  const { log } = table.connection;

  const latest = $derived(
    log.entries
      .flatMap((entry) => (log.isUndone(entry) ? [] : entry.events))
      .findLast((event) => event.type === 'fightEnded' || event.type === 'tested'),
  );
  const { tests, contest } = $derived.by(() => {
    if (latest?.type !== 'tested') return { tests: [], contest: undefined };
    return latest.group === undefined
      ? { tests: [latest], contest: undefined }
      : testGroupIn(log.entries, latest.group);
  });

  /** A test does not say who was sneaking, so each reading of it is offered. */
  const readings = $derived.by((): { key: 'sneaked' | 'missed' | 'outdone'; fighters: FighterView[] }[] => {
    const everyone = standing(table.fight);
    if (contest) {
      const losers = everyone.filter(({ side }) => side === contest.target.side && side !== contest.who.side);
      return [{ key: 'outdone', fighters: losers }];
    }
    const failed = everyone.filter(({ id }) =>
      tests.some(({ who, outcome }) => who.id === id && outcome === 'failure'),
    );
    const isWhole = table.view.asks.every(({ group }) => group !== tests[0]?.group);
    const allPassed = isWhole && tests.length > 0 && tests.every(({ outcome }) => outcome && outcome !== 'failure');
    const others = everyone.filter(({ side }) => tests.every(({ who }) => who.side !== side));
    return [
      { key: 'sneaked', fighters: allPassed ? others : [] },
      { key: 'missed', fighters: failed },
    ];
  });
</script>

{#each readings.filter(({ fighters }) => fighters.length > 0) as { key, fighters } (key)}
  <button type="button" class="button" onclick={() => onpick(fighters.map(({ id }) => id))}>
    {t(`start.surprised.${key}`, {
      check: checkText(t, tests[0]?.check ?? []),
      names: fighters.map(({ name }) => name).join(', '),
    })}
  </button>
{/each}
