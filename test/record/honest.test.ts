import { describe, expect, test } from 'vitest';
import { examine } from '#shared/archive/examine.ts';
import { fingerprintOf } from '#shared/audit/fingerprint.ts';
import { fightsIn } from '#shared/table/fights.ts';
import { type Chance, forSeeds, randomTable, type Setup, setups } from '../properties/tables.ts';
import { wildStep } from '../properties/wild.ts';
import { gm, spectator } from '../support/table.ts';
import { archiveOf, withProofs } from './support.ts';

/** Wild play, with more of what makes a record hard to follow than chance alone would bring. */
function tangledTable(setup: Setup, chance: Chance) {
  const table = withProofs(randomTable(setup, chance, chance.odds(0.7)), `seed${chance.between(0, 1e6)}`);
  const { odds, pick, between } = chance;
  for (let step = 0; step < 200; step += 1) {
    const [kind, fighter] = [table.prompt?.kind, pick(table.fight.order)];
    if (kind === 'verdict' && odds(0.4)) {
      const outcome = { hit: odds(0.7), damage: between(0, 12), critical: pick([undefined, 'attacker', 'defender']) };
      table.tryGm({ type: 'verdict', ruling: pick(['adjust', 'void']), outcome, narration: 'So be it' });
    } else if (kind === 'defence' && odds(0.2)) table.tryGm({ type: 'retarget', target: fighter });
    else if (odds(0.05)) table.tryGm({ type: 'setSecrecy', fighter, hidden: odds(0.3), veiled: odds(0.5) });
    else if (odds(0.01)) table.tryGm({ type: 'endFight', winner: table.fight.fighters[fighter]?.side });
    else if (odds(0.06)) {
      for (let left = between(1, 6); left > 0; left -= 1) table.tryGm({ type: 'undo' });
      for (let left = between(-2, 4); left > 0; left -= 1) table.tryGm({ type: 'redo' });
    } else wildStep(table, chance);
  }
  return table;
}

describe.each(setups)('$ruleset $options', (setup) => {
  test('every viewer’s archive of honest play passes, with the same fights and fingerprints', () => {
    forSeeds(4, setup, (chance) => {
      const table = tangledTable(setup, chance);
      const [first, ...others] = [gm, spectator, table.player('Ana')].map((viewer) => {
        const { faults, found, log, publicLog } = examine(archiveOf(table, viewer));
        const entry = JSON.stringify(log.find(({ seq }) => seq === found?.seq));
        expect([faults, found], `${viewer.role} ${entry}`).toEqual([[], undefined]);
        const stretches = [...fightsIn(log), { from: 1, to: table.journal.length }];
        return stretches.map(({ from, to }) => [from, to, fingerprintOf(publicLog, { from, to })]);
      });
      expect(others).toEqual([first, first]);
    });
  });
});
