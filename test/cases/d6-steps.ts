import * as z from 'zod/mini';
import { byName, names, number, optional, square, text } from './format.ts';
import { door, gmSteps, type Stage, step } from './stage.ts';

/** The forum pace requires words, which files of fights do not give. */
const words = { narration: '…', aim: '…' };

function confirmAndNarrate(stage: Stage, attacker: string) {
  if (stage.asked('verdict')) stage.gm({ type: 'verdict', ruling: 'confirm' });
  if (stage.asked('narrate')) stage.move(attacker, { type: 'narrate', ...words });
}

const attack = step(
  {
    ...{ by: text, target: text, with: text, thrown: optional(z.boolean()), range: optional(text) },
    ...{ die: optional(number), defence: optional(text), defenceDie: optional(number) },
  },
  (stage, { by, target, die, defence = '', defenceDie, ...how }) => {
    stage.script.add(by, 'attack', die);
    stage.script.add(target, defence, defenceDie);
    stage.move(by, { type: 'attack', target: stage.table.id(target), ...how, ...words });
    stage.move(target, { type: 'defend', with: defence, ...words });
    confirmAndNarrate(stage, by);
  },
);

const blast = step(
  {
    ...{ by: text, with: text, at: optional(square), targets: optional(names), die: optional(number) },
    defences: optional(byName(z.strictObject({ defence: text, die: number }))),
  },
  (stage, { by, targets, die, defences = {}, ...how }) => {
    stage.script.add(by, 'attack', die);
    stage.move(by, { type: 'attack', targets: targets?.map((name) => stage.table.id(name)), ...how, ...words });
    for (const [name, { defence, die: face }] of Object.entries(defences)) {
      stage.script.add(name, defence, face);
      stage.move(name, { type: 'defend', with: defence, ...words });
    }
    confirmAndNarrate(stage, by);
  },
);

const walk = step(
  { by: text, path: z.array(square), facing: optional(z.boolean()), opportunity: optional(z.tuple([])) },
  (stage, { by, path, facing }) => stage.move(by, { type: 'walk', path, facing }),
);

const flee = step({ by: text, dice: optional(byName(number)) }, (stage, { by, dice = {} }) => {
  const chasers = Object.keys(dice).filter((name) => name !== by);
  // The runner always rolls, but with nobody chasing the face does not matter.
  stage.script.add(by, 'flee', dice[by] ?? (chasers.length === 0 ? 1 : undefined));
  stage.move(by, { type: 'flee', ...words });
  for (const chaser of chasers) {
    stage.script.add(chaser, 'chase', dice[chaser]);
    stage.move(chaser, { type: 'chase' });
  }
  for (let name = stage.asked('chase'); name; name = stage.asked('chase')) stage.move(name, { type: 'decline' });
});

const test = step(
  { by: text, attribute: text, difficulty: optional(number), die: optional(number) },
  (stage, { by, attribute, difficulty, die }) => {
    const { table } = stage;
    stage.script.add(by, 'test', die);
    stage.accept(table.send(table.seat(by), { type: 'test', fighter: table.id(by), check: { attribute }, difficulty }));
  },
);

export const d6Steps = {
  ...gmSteps,
  initiative: step({ dice: byName(z.array(number)) }, (stage, { dice }) => stage.rollInitiative(dice)),
  attack,
  blast,
  walk,
  door,
  flee,
  pass: step({ by: text }, (stage, { by }) => stage.move(by, { type: 'pass' })),
  surrender: step({ by: text }, (stage, { by }) => stage.move(by, { type: 'surrender' })),
  test,
};
