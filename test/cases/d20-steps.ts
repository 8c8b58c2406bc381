import * as z from 'zod/mini';
import { byName, names, number, optional, square, text } from './format.ts';
import { door, gmSteps, type Stage, step, StepRefused } from './stage.ts';

const attackDice = optional(
  z.partial(z.strictObject({ hit: number, reflex: number, damage: z.array(number), fortitude: number })),
);
type AttackDice = z.output<typeof attackDice>;

function scriptAttack({ script }: Stage, by: string, target: string, dice: AttackDice = {}) {
  script.setAside();
  script.add(by, 'hit', dice.hit);
  script.add(target, 'reflex', dice.reflex);
  script.add(by, 'damage', dice.damage);
  script.add(target, 'fortitude', dice.fortitude);
}

/** The defender rolls Reflex whenever they may. */
function defend(stage: Stage, target: string) {
  const { rules, fight, prompt } = stage.table;
  if (prompt) stage.move(target, rules.fallback(fight, prompt));
}

function attack(stage: Stage, by: string, target: string, dice: AttackDice) {
  scriptAttack(stage, by, target, dice);
  stage.move(by, { type: 'attack', target: stage.table.id(target) });
  defend(stage, target);
}

function take<T>(list: T[], wanted: (each: T) => boolean): T | undefined {
  const index = list.findIndex(wanted);
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

const initiative = step(
  {
    dice: byName(z.array(number)),
    surprised: optional(names),
    ambush: optional(z.array(z.strictObject({ by: text, target: text, dice: attackDice }))),
  },
  (stage, { dice, surprised, ambush: ambushes = [] }) => {
    stage.rollInitiative(dice, surprised);
    for (let victim = stage.asked('ambush'); victim; victim = stage.asked('ambush')) {
      const ambush = take(ambushes, ({ target }) => target === victim);
      if (ambush) scriptAttack(stage, ambush.by, victim, ambush.dice);
      stage.gm(ambush ? { type: 'ambush', by: stage.table.id(ambush.by) } : { type: 'decline' });
      if (ambush) defend(stage, victim);
    }
    if (ambushes.length > 0) throw new StepRefused(`the table offers no such ambush on ${ambushes[0].target}`);
  },
);

const move = step(
  { by: text, metres: number, backTo: optional(z.array(z.strictObject({ by: text, dice: attackDice }))) },
  (stage, { by: mover, metres, backTo = [] }) => {
    const enemies = backTo.map(({ by }) => stage.table.id(by));
    if (new Set(enemies).size < enemies.length) throw new StepRefused('an enemy is listed twice');
    stage.move(mover, { type: 'move', metres, backTo: enemies });
    for (let enemy = stage.asked('opportunity'); enemy; enemy = stage.asked('opportunity')) {
      attack(stage, enemy, mover, take(backTo, ({ by }) => by === enemy)?.dice);
    }
    // Whoever is left lost their chance when the mover went down.
    for (const { by, dice } of backTo) scriptAttack(stage, by, mover, dice);
  },
);

const walk = step(
  {
    ...{ by: text, path: z.array(square), facing: optional(z.boolean()) },
    opportunity: optional(z.array(z.strictObject({ by: text, dice: attackDice }))),
  },
  (stage, { by: mover, path, facing, opportunity = [] }) => {
    stage.move(mover, { type: 'walk', path, facing });
    for (let enemy = stage.asked('opportunity'); enemy; enemy = stage.asked('opportunity')) {
      const taken = take(opportunity, ({ by }) => by === enemy);
      if (taken) attack(stage, enemy, mover, taken.dice);
      else stage.move(enemy, { type: 'decline' });
    }
    // Whoever is left never got their chance.
    for (const { by, dice } of opportunity) scriptAttack(stage, by, mover, dice);
  },
);

const blast = step(
  {
    by: text,
    at: optional(square),
    targets: optional(names),
    hit: optional(number),
    defences: optional(byName(attackDice)),
  },
  (stage, { by, at, targets, hit, defences = {} }) => {
    stage.script.add(by, 'hit', hit);
    stage.move(by, { type: 'attack', at, targets: targets?.map((name) => stage.table.id(name)) });
    for (let name = stage.asked('defence'); name; name = stage.asked('defence')) {
      scriptAttack(stage, by, name, defences[name]);
      delete defences[name];
      defend(stage, name);
    }
    for (const [name, dice] of Object.entries(defences)) scriptAttack(stage, by, name, dice);
  },
);

const test = step(
  {
    ...{ by: text, skill: optional(text), attributes: names, advantage: optional(text) },
    ...{ difficulty: optional(number), die: optional(number) },
  },
  (stage, { by, skill, attributes, advantage, difficulty, die }) => {
    const { table } = stage;
    const test = { check: { skill, attributes, advantages: advantage ? [advantage] : [] }, difficulty };
    stage.script.add(by, 'test', die);
    if (table.turn === by) stage.move(by, { type: 'skill', ...test });
    else stage.accept(table.send(table.seat(by), { type: 'test', fighter: table.id(by), ...test }));
  },
);

export const d20Steps = {
  ...gmSteps,
  initiative,
  attack: step({ by: text, target: text, dice: attackDice }, (stage, { by, target, dice }) =>
    attack(stage, by, target, dice),
  ),
  move,
  walk,
  door,
  blast,
  act: step({ by: text, cost: text }, (stage, { by, cost }) => stage.move(by, { type: 'act', cost })),
  end: step({ by: text }, (stage, { by }) => stage.move(by, { type: 'end' })),
  test,
};
