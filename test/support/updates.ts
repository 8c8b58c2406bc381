import type { Update } from '#shared/protocol/messages.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import { entryFor } from '#shared/table/journal.ts';
import { diff } from '#shared/table/patches.ts';
import { founderSeat } from '#shared/table/state.ts';
import { suggestMove } from '../../shared/rules.ts';
import { chanceFrom, randomTable, setups } from '../properties/tables.ts';
import { gm, MemoryTable, spectator } from './table.ts';

const [commandsPerTable, longestFight] = [50, 20];

/** What GMs and spectators are sent while bots play the example fights, and random ones under each set of house rules. */
export async function sampleUpdates(seed: number, rounds: number): Promise<Update[]> {
  const chance = chanceFrom(seed);
  const examples = await Promise.all(
    rulesets.map(async ({ id, examples }) => ({ ruleset: id, ...(await examples()) })),
  );
  const tables = Array.from({ length: rounds }).flatMap(() => [
    ...examples.flatMap(({ ruleset, exampleTable, exampleOnMap = exampleTable }) =>
      [{ ...exampleTable('pt-BR'), map: undefined }, exampleOnMap('pt-BR')].map(
        (request) => new MemoryTable({ ruleset, ...request }),
      ),
    ),
    ...setups.map((setup) => randomTable(setup, chance, chance.odds(0.2))),
  ]);
  const letters = (length: number) => Array.from({ length }, () => chance.pick([...'ABCXYZabcxyz0189-_'])).join('');

  function step(table: MemoryTable): Update[] {
    const views = [table.view(gm), table.view(spectator)];
    const { phase, round, prompts } = views[0].fight;
    const move = prompts[0] &&
      round < longestFight && {
        prompt: prompts[0].number,
        narration: prompts[0].kind === 'narrate' ? 'So it ends.' : undefined,
        ...suggestMove(views[0], prompts[0], chance.random),
      };
    const upkeep = {
      type: phase === 'setup' ? 'start' : phase === 'over' ? 'nextFight' : 'endFight',
      keepDamage: false,
    };
    const result = table.send(founderSeat, chance.odds(0.05) ? { type: 'say', text: 'Boa!' } : move || upkeep);
    if (!result.ok) return [];
    const dice = table.drawn.map(({ sides, face }): [number, number] => [sides, face]);
    const entry = {
      ...result.entry,
      proof: dice.length > 0 ? { link: letters(43), nonce: letters(16), dice } : undefined,
    };
    return [gm, spectator].map((viewer, index) => ({
      ...entryFor(viewer, entry),
      patch: diff(views[index], table.view(viewer)),
    }));
  }

  return tables.flatMap((table) => {
    table.send(founderSeat, { type: 'configure', settings: { timer: chance.pick([0, 0, 60]) } });
    return Array.from({ length: commandsPerTable }).flatMap(() => step(table));
  });
}
