import { archiveKind } from '#shared/archive/format.ts';
import { journalFormat } from '#shared/table/formats.ts';
import { entryFor, hasNews } from '#shared/table/journal.ts';
import type { Viewer } from '#shared/table/state.ts';
import { Chain } from '../../server/tables/chain.ts';
import { type Chance, randomTable, type Setup } from '../properties/tables.ts';
import { wildStep } from '../properties/wild.ts';
import { gm, type MemoryTable, throughJson } from '../support/table.ts';

/** Makes a table in memory throw its public dice from a real, seeded chain. */
export function withProofs<T extends MemoryTable>(table: T, seed = 'seed') {
  const chain = new Chain(seed);
  const [run, secretDice] = [table.run.bind(table), table.dice];
  let rolls = 0;
  table.run = (seat, command) => {
    const diceFor = chain.diceFor(rolls, `nonce-${table.journal.length + 1}`);
    table.dice = (sides, note) => (note.secret ? secretDice : diceFor.dice)(sides, note);
    const result = run(seat, command);
    if (result.ok && diceFor.proof()) [result.entry.proof, rolls] = [diceFor.proof(), rolls + 1];
    return result;
  };
  return Object.assign(table, {
    first: chain.commitment(0),
    anchor: () => ({ seq: table.journal.length, commitment: chain.commitment(rolls) }),
    entries: (viewer = gm) => structuredClone(table.journal.map((entry) => entryFor(viewer, entry))),
  });
}

/** A table with secrets, after all sorts of moves and GM's commands. */
export function playedTable(setup: Setup, chance: Chance, steps = 120) {
  const table = withProofs(randomTable(setup, chance, true), `seed${chance.between(0, 1e6)}`);
  for (let step = 0; step < steps; step += 1) wildStep(table, chance);
  return table;
}

export type ProvenTable = ReturnType<typeof withProofs<MemoryTable>>;

/** The file that the server would give this viewer. Tests edit it freely, so it has no type. */
export function archiveOf(table: ProvenTable, viewer: Viewer): ReturnType<typeof JSON.parse> {
  const isGm = viewer.role === 'gm';
  const { seq, commitment } = table.anchor();
  const log = table.entries(viewer).filter(hasNews);
  return throughJson({
    kind: archiveKind,
    format: journalFormat,
    ruleset: table.state.ruleset,
    viewer,
    seq,
    commitments: { first: table.first, last: commitment },
    view: isGm ? undefined : table.view(viewer),
    entries: isGm ? table.journal : log.map((entry) => ({ ...entry, at: 0 })),
  });
}
