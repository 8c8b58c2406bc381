import { describe, expect, test } from 'vitest';
import { locales } from '#shared/base/words.ts';
import type { Die } from '#shared/dice/model.ts';
import type { Roll } from '#shared/encounter/model.ts';
import type { TableEvent } from '#shared/table/events.ts';
import { entryFor } from '#shared/table/journal.ts';
import { patched } from '#shared/table/patches.ts';
import type { TableState } from '#shared/table/state.ts';
import { viewKindOf, ViewCache } from '#shared/table/views.ts';
import { strictLineFor } from '#shared/text/lines.ts';
import { loadTranslator } from '#shared/text/catalogue.ts';
import { plain, refusalText } from '#shared/text/translator.ts';
import { gm, spectator, throughJson } from '../support/table.ts';
import { forSeeds, randomTable, setups } from './tables.ts';
import { wildStep } from './wild.ts';

const steps = 70;
const translators = await Promise.all(locales.map(loadTranslator));

/** Restored prompts are numbered afresh; all else but the house rules must come back exactly. */
const unnumbered = ({ fight: { houseRules, ...fight } }: TableState) =>
  throughJson({ ...fight, prompts: fight.prompts.map((prompt) => ({ ...prompt, number: 0 })) });

function diceShown(event: TableEvent): Die[] {
  if (event.type === 'rolled') return event.results.flatMap(({ dice }) => dice);
  const rolls: (Roll | undefined)[] = [
    'roll' in event ? event.roll : undefined,
    ...(event.type === 'defended' ? [event.outcome?.damageRoll, event.outcome?.save?.roll] : []),
    ...(event.type === 'acted' ? (event.rolls ?? []) : []),
  ];
  return rolls.flatMap((roll) => roll?.dice ?? []);
}

describe.each(setups)('$ruleset $options, with a GM who tries everything', (setup) => {
  test('the fight never sticks, a refusal draws no die, and the public dice shown are those drawn', () => {
    forSeeds(6, setup, (chance) => {
      const table = randomTable(setup, chance, true);
      for (let step = 0; step < steps; step += 1) {
        const result = wildStep(table, chance);
        const { phase, prompts } = table.fight;
        if (phase === 'fighting' || phase === 'initiative') expect(prompts).not.toEqual([]);
        if (!result.ok) expect(table.drawn).toEqual([]);
        const shown = result.ok ? entryFor(spectator, result.entry).events.flatMap(diceShown) : [];
        expect(shown).toEqual(table.drawn.filter(({ secret }) => !secret).map(({ sides, face }) => [sides, face]));
      }
    });
  });

  test('view patches keep a client’s copy exact, and the journal rebuilds the state', () => {
    forSeeds(3, setup, (chance) => {
      const table = randomTable(setup, chance, true);
      const clients = [gm, spectator].map((viewer) => ({
        viewer,
        viewpoint: new ViewCache(viewKindOf(viewer)),
        copy: throughJson(table.view(viewer)),
      }));
      for (let step = 0; step < steps; step += 1) {
        const before = table.state;
        wildStep(table, chance);
        for (const client of clients) {
          client.copy = patched(client.copy, throughJson(client.viewpoint.patch(before, table.state)));
          expect(client.copy).toEqual(throughJson(table.view(client.viewer)));
        }
      }
      expect(table.rebuilt.at(-1)).toEqual(throughJson(table.state));
    });
  });

  test('nobody acts twice in a round unless given the turn', () => {
    forSeeds(6, setup, (chance) => {
      const table = randomTable(setup, chance, true);
      let acted: string[] = [];
      for (let step = 0; step < steps; step += 1) {
        const before = table.state.fight;
        const result = wildStep(table, chance);
        const { turn, round } = table.state.fight;
        const types = result.ok ? result.entry.events.map(({ event }) => event.type) : [];
        const restored = types.includes('undone') || types.includes('redone');
        if (restored || round !== before.round) acted = [];
        else if (before.turn && before.turn.fighter !== turn?.fighter) {
          const putOff = types.includes('delayed') || (types.includes('turnGiven') && !before.turn.started);
          if (!putOff) acted.push(before.turn.fighter);
          // A given turn is theirs to take, now or after putting it off.
          if (types.includes('turnGiven')) acted = acted.filter((id) => id !== turn?.fighter);
          expect(acted).not.toContain(turn?.fighter);
        }
      }
    });
  });

  test('undo walks back through the fight exactly, and redo returns', () => {
    forSeeds(3, setup, (chance) => {
      const table = randomTable(setup, chance, true);
      for (let step = 0; step < steps; step += 1) wildStep(table, chance);
      const { houseRules } = table.fight;
      const trail = [];
      for (let action = table.state.fight.action; action; action = table.state.fight.action) {
        trail.push(unnumbered(table.state));
        expect(table.tryGm({ type: 'undo' }).ok).toBe(true);
        expect(unnumbered(table.state)).toEqual(unnumbered(table.rebuilt[action.seq - 2]));
        expect(table.fight.houseRules).toEqual(houseRules);
      }
      expect(table.fight.phase).toBe('setup');
      for (const fight of trail.toReversed()) {
        expect(table.tryGm({ type: 'redo' }).ok).toBe(true);
        expect(unnumbered(table.state)).toEqual(fight);
      }
    });
  });

  test('every event and refusal can be said in both languages', () => {
    forSeeds(5, setup, (chance) => {
      const table = randomTable(setup, chance, true);
      const refusals = Array.from({ length: steps }, () => wildStep(table, chance)).filter((result) => !result.ok);
      for (const t of translators) {
        const lines = [...table.log(gm), ...table.log(spectator)].map((event) => strictLineFor(t, event));
        const texts = lines.flatMap(({ title, details }) => [title, ...details].map(plain));
        texts.push(...refusals.map((refusal) => refusalText(t, refusal)));
        expect(texts.filter((text) => /^$|undefined|NaN|\[object/.test(text))).toEqual([]);
      }
    });
  });
});
