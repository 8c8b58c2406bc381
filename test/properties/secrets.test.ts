import { describe, expect, test } from 'vitest';
import { optionsFor } from '#shared/encounter/options.ts';
import type { Viewer } from '#shared/table/state.ts';
import type { Cast } from '../support/cast.ts';
import { spectator } from '../support/table.ts';
import { forSeeds, hiddenName, randomCheck, randomTable, secret, setups } from './tables.ts';
import { wildStep } from './wild.ts';

/** The view and new events, with the options and odds that a screen works out from them. */
function sentTo(table: Cast, viewer: Viewer, seq: number): string {
  const view = table.view(viewer);
  const offered = view.fight.prompts.flatMap((prompt) =>
    optionsFor(table.rules, view.fight, prompt).map((option) => [
      option,
      table.rules.preview(view.fight, prompt, option.move),
    ]),
  );
  return JSON.stringify([view, table.log(viewer, seq), offered]);
}

/** Commands with which a player might feel for a fighter. */
const probes = (table: Cast, fighter: string) => [
  { type: 'attack', with: 'fist', target: fighter },
  { type: 'delay', target: fighter },
  { type: 'move', metres: 1, backTo: [fighter] },
  { type: 'claimFighter', fighter },
  { type: 'removeFighter', fighter },
  { type: 'editFighter', fighter, name: 'Mine', sheet: {} },
  { type: 'test', fighter, check: randomCheck(table.rules.id) },
];

describe.each(setups)('$ruleset $options', (setup) => {
  test('a planted secret appears in nothing that a player or spectator is sent', () => {
    forSeeds(8, setup, (chance) => {
      const table = randomTable(setup, chance, true);
      const id = table.id(hiddenName);
      table.send(table.seat('Bia'), { type: 'say', text: `${secret} whisper`, to: [] });
      table.send(table.seat('Bia'), { type: 'roll', expression: `d20 ${secret}`, visibility: 'gm' });
      table.send(table.seat('Ana'), { type: 'roll', expression: `d20 ${secret}`, visibility: 'blind' });

      let revealed = false;
      for (let step = 0, seq = 0; step < 60; step += 1) {
        for (const viewer of [spectator, table.player('Ana')]) {
          const sent = sentTo(table, viewer, seq);
          expect(revealed ? sent.replace(/SECRET (sniper|side)/g, '') : sent).not.toContain(secret);
          if (!revealed) expect(sent).not.toContain(`"${id}"`);
        }
        if (!revealed && table.state.owners[table.id('Ana')]) {
          const probe = chance.between(0, probes(table, id).length - 1);
          const [onHidden, onNobody] = [id, 'f0'].map((each) => {
            const before = table.journal.length;
            const result = table.tryMove('Ana', probes(table, each)[probe]);
            table.rewind(before);
            return result;
          });
          expect(onHidden).toEqual(onNobody);
        }
        seq = table.journal.length;
        wildStep(table, chance);
        revealed ||= table.log(spectator, seq).some((event) => event.type === 'fighterRevealed' && event.who.id === id);
      }
    });
  });
});
