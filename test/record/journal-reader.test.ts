import { describe, expect, test } from 'vitest';
import { JournalReader } from '#shared/archive/journal-reader.ts';
import { orRefusal } from '#shared/encounter/refusal.ts';
import { locales } from '#shared/text/catalogue.ts';
import { loadTranslator } from '#shared/text/translator.ts';
import { chanceFrom, setups } from '../properties/tables.ts';
import { wildStep } from '../properties/wild.ts';
import { throughJson } from '../support/table.ts';
import { playedTable } from './support.ts';

const translators = await Promise.all(locales.map(loadTranslator));
const runs = Number(process.env.RODADA_RUNS ?? 2);

type Tree = Record<string, unknown>;

function places(tree: Tree): [Tree, string][] {
  return Object.entries(tree).flatMap(([key, value]) => [
    [tree, key] as [Tree, string],
    ...(value instanceof Object ? places(value as Tree) : []),
  ]);
}

describe.each(setups)('$ruleset $options', (setup) => {
  const seeds = Array.from({ length: runs }, (_, run) => run * 100 + setups.indexOf(setup));

  test.each(seeds)('whatever the rules write is accepted (seed %i)', async (seed) => {
    const table = playedTable(setup, chanceFrom(seed), 150);
    const reader = await JournalReader.open(setup.ruleset, translators);
    for (const entry of throughJson(table.journal)) {
      expect(
        orRefusal(() => reader.read(entry)),
        JSON.stringify(entry),
      ).toEqual(table.rebuilt[entry.seq - 1]);
    }
  });

  test('a journal with one odd value is refused, or else can be played on', async () => {
    const oddities = [null, undefined, -1, 0, 1e15, 0.5, '', 'odd', 'constructor', 'f999', true, [], {}, [null]];
    const verdicts = new Set<string>();
    for (let run = 0; run < runs * 8; run += 1) {
      const chance = chanceFrom(run * 100 + setups.indexOf(setup));
      const table = playedTable(setup, chance, 8);
      const journal = throughJson(table.journal);
      const [tree, key] = chance.pick(places(chance.pick([journal[0], ...journal.slice(-3)]) as unknown as Tree));
      tree[key] = chance.pick(oddities);
      const reader = await JournalReader.open(setup.ruleset, translators);
      const states = orRefusal(() => throughJson(journal).map((entry) => reader.read(entry)));
      verdicts.add('code' in states ? states.code : 'accepted');
      if ('code' in states) continue;
      Object.assign(table, { journal: reader.entries, rebuilt: states, state: states.at(-1) });
      for (let step = 0; step < 15; step += 1) wildStep(table, chance);
    }
    expect(verdicts).toContain('archive-damaged');
  });
});
