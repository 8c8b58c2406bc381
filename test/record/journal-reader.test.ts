import { describe, expect, test } from 'vitest';
import { JournalReader } from '#shared/archive/journal-reader.ts';
import { orRefusal } from '#shared/base/refusal.ts';
import { locales } from '#shared/base/words.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import { upgraded } from '#shared/table/formats.ts';
import { founderSeat } from '#shared/table/state.ts';
import { loadTranslator } from '#shared/text/catalogue.ts';
import { chanceFrom, setups } from '../properties/tables.ts';
import { wildStep } from '../properties/wild.ts';
import { MemoryTable, throughJson } from '../support/table.ts';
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

  test.each(seeds)('whatever the rules write is accepted (seed %i)', (seed) => {
    const table = playedTable(setup, chanceFrom(seed), 150);
    const reader = new JournalReader(setup.ruleset, translators);
    for (const entry of throughJson(table.journal)) {
      expect(
        orRefusal(() => upgraded(reader.read(entry))),
        JSON.stringify(entry),
      ).toEqual(table.rebuilt[entry.seq - 1]);
    }
  });

  test('a journal with one odd value is refused, or else can be played on', () => {
    const oddities = [null, undefined, -1, 0, 1e15, 0.5, '', 'odd', 'constructor', 'f999', true, [], {}, [null]];
    const verdicts = new Set<string>();
    for (let run = 0; run < runs * 8; run += 1) {
      const chance = chanceFrom(run * 100 + setups.indexOf(setup));
      const table = playedTable(setup, chance, 8);
      const journal = throughJson(table.journal);
      const [tree, key] = chance.pick(places(chance.pick([journal[0], ...journal.slice(-3)]) as unknown as Tree));
      tree[key] = chance.pick(oddities);
      const reader = new JournalReader(setup.ruleset, translators);
      const states = orRefusal(() => throughJson(journal).map((entry) => upgraded(reader.read(entry))));
      verdicts.add('code' in states ? states.code : 'accepted');
      if ('code' in states) continue;
      Object.assign(table, { journal: throughJson(journal), rebuilt: states, state: states.at(-1) });
      for (let step = 0; step < 15; step += 1) wildStep(table, chance);
    }
    expect(verdicts).toContain('archive-damaged');
  });
});

test.each(rulesets)("the example table of $id is accepted, with its people's comings and goings", async (rules) => {
  const example = (await rules.examples()).exampleTable('pt-BR');
  const table = new MemoryTable({ ruleset: rules.id, ...example });
  const seat = table.join('Ana');
  const { sheet } = table.state.fight.fighters.f1;
  const off = { squad: false, hidden: false, veiled: false, claimable: false };
  const commands = [
    { type: 'addFighters', fighters: [{ name: 'n'.repeat(57), colour: '#112233', sheet, copies: 12, ...off }] },
    { type: 'assignFighter', fighter: 'f1', seat: null, claimable: true },
    { type: 'claimFighter', fighter: 'f1' },
    { type: 'assignFighter', fighter: 'f1', seat },
    { type: 'say', text: 'psiu', to: [seat, seat] },
    { type: 'roll', expression: '3#4dF>=1 sorte', visibility: 'gm' },
    { type: 'reveal', seq: 8 },
    { type: 'rename', name: 'Mestra' },
    { type: 'configure', name: 'Outra', settings: { closed: true, sheetsLocked: true, estimate: false, timer: 60 } },
    { type: 'setRole', seat, role: 'gm' },
    { type: 'start' },
    { type: 'removeSeat', seat },
  ];
  for (const command of commands) expect(table.send(founderSeat, command), command.type).toMatchObject({ ok: true });
  const reader = new JournalReader(rules.id, translators);
  expect(orRefusal(() => table.journal.map((entry) => upgraded(reader.read(entry))).at(-1))).toEqual(
    throughJson(table.state),
  );
});
