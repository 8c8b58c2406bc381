import { botMove } from '#shared/encounter/bot.ts';
import { goodsOf } from '#shared/encounter/goods.ts';
import type { Prompt } from '#shared/encounter/model.ts';
import { optionsFor } from '#shared/encounter/options.ts';
import type { Option } from '#shared/encounter/ruleset.ts';
import { around, type Square } from '#shared/map/squares.ts';
import { downtimeOf } from '#shared/rulesets/downtime.ts';
import { playerFor } from '#shared/table/control.ts';
import { nextDeadline } from '#shared/table/deadlines.ts';
import { founderSeat } from '#shared/table/state.ts';
import type { Cast } from '../support/cast.ts';
import { gm, spectator } from '../support/table.ts';
import { type Chance, randomCheck, randomRows, randomSheet, randomSquare, secret } from './tables.ts';

/** Who answers a prompt, and the options on their own screen. */
export function deskFor(table: Cast, { number }: Prompt) {
  const asked = table.fight.prompts.find((prompt) => prompt.number === number) as Prompt;
  const player = playerFor(table.state, asked);
  const seen = table.view(spectator).fight.prompts.some((prompt) => prompt.number === number);
  const seat = (seen && !table.state.paused && player) || founderSeat;
  const { fight } = table.view(seat === founderSeat ? gm : spectator);
  const prompt = fight.prompts.find((each) => each.number === number) as Prompt;
  return { seat, fight, prompt, options: optionsFor(table.rules, fight, prompt) };
}

export const commandFor = ({ move, targets, requires = [] }: Option, prompt: Prompt, chance: Chance) => ({
  ...move,
  ...(targets?.length && { target: chance.pick(targets) }),
  ...Object.fromEntries(requires.map((field) => [field, 'words'])),
  prompt: prompt.number,
});

export function sensibleMove(table: Cast, chance: Chance) {
  const { seat, fight, prompt } = deskFor(table, chance.pick(table.fight.prompts));
  return table.send(seat, { ...botMove(table.rules, fight, prompt, chance.random), prompt: prompt.number });
}

/** Any offered option. A mover also tries turning their back on someone, which may be refused. */
export function wildMove(table: Cast, chance: Chance) {
  const { seat, fight, prompt, options } = deskFor(table, chance.pick(table.fight.prompts));
  const allowed = options.filter(({ barred, move }) => !barred && (move.type !== 'surrender' || chance.odds(0.2)));
  const option = chance.pick(allowed);
  const command = commandFor(option, prompt, chance);
  const extras = chance.odds(0.4) && extrasFor(table, option, chance);
  if (extras) {
    const result = table.send(seat, { ...command, ...extras });
    if (result.ok) return result;
  }
  if (option.open?.includes('backTo')) {
    const result = table.send(seat, { ...command, metres: 1, backTo: chance.some(fight.order) });
    if (result.ok) return result;
  }
  const from = fight.fighters[prompt.fighter].at;
  for (const change of bolderAims(option, from, chance)) {
    const result = table.send(seat, { ...command, ...change });
    if (result.ok) return result;
  }
  return table.send(seat, command);
}

/** Tests of every kind, some of which a sheet cannot roll. */
function wildCheck({ rules }: Cast, { pick }: Chance): object {
  if (rules.id !== 'space-d20') return { attribute: pick(['FOR', 'INT', 'CAR']) };
  const usual = randomCheck(rules.id);
  return pick([
    usual,
    usual,
    { ...usual, fallback: true },
    { skill: 'Pilot' },
    { save: 'reflex' },
    { save: 'fortitude' },
  ]);
}

/** What a move may carry that its option does not list. It may be refused. */
function extrasFor(table: Cast, { move }: Option, chance: Chance): object | undefined {
  if (move.type === 'attack' || move.type === 'use') {
    return { situation: { value: chance.pick([-3, -1, 1, 2]), reason: 'High ground' } };
  }
  const takesTest = ['skill', 'testDeed'].includes(move.type) || ('cost' in move && move.cost === 'full');
  return takesTest ? { check: wildCheck(table, chance), difficulty: chance.between(4, 16) } : undefined;
}

/** Longer walks, and blasts aimed at squares or at several. Any of them may be refused. */
function bolderAims({ move, reach, targets = [] }: Option, from: Square | undefined, chance: Chance): object[] {
  if (reach?.blast) return [from ? { at: randomSquare(chance) } : { targets: chance.some(targets, 0.7) }];
  if (move.type !== 'walk' || !from) return [];
  return [4, 4, 3, 3, 2, 2, 1].map((length) => {
    let at = from;
    return { path: Array.from({ length }, () => (at = chance.pick(around(at)))), facing: chance.odds(0.2) };
  });
}

export function startCommand(table: Cast, { pick, some, odds }: Chance) {
  const { rules, fight } = table;
  return {
    type: 'start',
    initiative: pick(['roll', 'ask', 'agreed']),
    surprised: rules.surprise ? some(fight.order, 0.25) : [],
    mode: odds(0.15) ? rules.modes[0] : undefined,
  };
}

/** A command that a GM might send now, sensible or not. None gives a planted secret away on purpose. */
function wildGmCommand(table: Cast, chance: Chance): { type: string } {
  const { pick, some, odds, between, random } = chance;
  const { fight, rules, state } = table;
  const anyone = () => pick(fight.order) ?? 'f0';
  const fighter = anyone();
  const subject = state.fight.fighters[fighter];
  const marked = JSON.stringify(subject ?? '').includes(secret);
  const check = wildCheck(table, chance);
  const visibility = pick(['public', 'gm', 'blind']);
  const [option, values] = pick(Object.entries(rules.houseRules));
  const recruit = {
    name: 'Extra',
    side: pick(['x', 'y']),
    sheet: randomSheet(rules.id, chance),
    copies: between(1, 2),
  };
  const commands = {
    ...{ skip: {}, undo: {}, redo: {}, resumeFight: {}, endFight: {}, nextFight: { keepDamage: odds(0.5) } },
    pause: { paused: !state.paused },
    giveTurn: { fighter },
    reorder: { order: fight.order.toSorted(() => random() - 0.5) },
    setInitiative: { fighter, value: between(1, 20) },
    rerollInitiative: { fighters: odds(0.5) ? some(fight.order) : undefined },
    addFighters: { fighters: [{ ...recruit, squad: odds(0.5) }], place: pick(['roll', 'first', 'next', 'last']) },
    removeFighter: { fighter },
    editFighter: { ...subject, fighter, sheet: randomSheet(rules.id, chance, marked ? secret : 'plain') },
    setDamage: { fighter, damage: between(0, 12) },
    setOut: { fighter, out: pick([null, null, 'fled', 'surrendered']) },
    setLeft: { fighter: fight.turn?.fighter, budget: pick(Object.keys(fight.turn?.left ?? {})), left: between(0, 3) },
    setItem: { fighter, item: subject && rules.items(subject.sheet)[0]?.key, left: between(0, 3) },
    addCondition: {
      fighter,
      name: 'Burning',
      damagePerTurn: between(-1, 2),
      countdown: { fighter: anyone(), turns: 2 },
    },
    addModifier: { fighter, reason: 'Cover', value: between(-2, 2), on: pick(['any', 'attack', 'defence', 'damage']) },
    removeCondition: { fighter, condition: subject?.conditions[0]?.id },
    retarget: { target: fighter },
    grantAttack: { fighter, target: anyone() },
    setSecrecy: marked ? { fighter, hidden: true } : { fighter, hidden: odds(0.5), veiled: odds(0.5) },
    askTest: { fighters: [fighter], check, visibility },
    answerTest: { prompt: state.asks[0]?.number },
    test: { fighter, check, visibility, difficulty: 9 },
    roll: { expression: visibility === 'public' ? '2d6' : '3d6kh2', visibility },
    reveal: { seq: table.journal.findLast(({ events }) => events.some(({ event }) => event.type === 'tested'))?.seq },
    setMap: { map: odds(0.8) ? { rows: randomRows(chance) } : null, regroup: odds(0.3) },
    paint: { terrain: pick([...'.#+/o~']), squares: [subject?.at ?? [0, 0], randomSquare(chance)] },
    place: { fighter, at: randomSquare(chance) },
    setNotes: { notes: `${secret} notes` },
    editCompendium: {
      put: [{ entry: { kind: 'condition', name: `Curse ${table.journal.length}`, damagePerTurn: 1 } }],
      remove: Object.entries(state.compendium?.entries ?? {})
        .slice(1)
        .map(([id, { revision }]) => ({ id, revision })),
    },
    configure: {
      options: { [option]: pick(values) },
      settings: { npcsDefend: odds(0.5), timer: pick([0, 30]), timerRuns: pick(['online', 'always']) },
    },
  };
  const [type, fields] = pick(Object.entries(commands));
  return { ...fields, type };
}

/** Scenes, the bench, gifts, rest and tests of several, from the GM or from whoever plays the fighter. */
function wildEveningStep(table: Cast, chance: Chance) {
  const { pick, some, odds, between } = chance;
  const { fight, rules, state } = table;
  const anyone = () => pick(fight.order) ?? 'f0';
  const [fighter, other] = [anyone(), anyone()];
  const subject = state.fight.fighters[fighter];
  const benched = pick(state.fight.bench ?? [])?.id;
  const thing = subject && pick(goodsOf(downtimeOf(rules), subject));
  const use = subject && pick(downtimeOf(rules).uses(subject));
  const test = { check: randomCheck(rules.id), visibility: pick(['public', 'public', 'gm', 'blind']) };
  const recruit = { name: 'Extra', side: 'y', sheet: randomSheet(rules.id, chance), copies: between(1, 2) };
  const map = odds(0.5) ? { rows: randomRows(chance) } : undefined;
  const command = pick([
    { type: 'setScene', title: 'Bar', amend: odds(0.3) },
    { type: 'endScene' },
    { type: 'prepareScene', title: 'Hold', map, fighters: [{ ...recruit, hidden: odds(0.3), veiled: odds(0.3) }] },
    { type: 'showScene', scene: pick(state.prepared ?? [])?.id },
    { type: 'bench', fighter, benched: true },
    { type: 'bench', fighter: benched, benched: false },
    { type: pick(['bench', 'bench', 'removeFighter']), fighter: benched, benched: false },
    { type: 'give', from: fighter, to: other },
    { type: 'give', from: fighter, to: other, things: [{ key: thing?.key, count: 1 }] },
    { type: 'useAbility', fighter, ability: use?.ability, targets: use?.takes === 'nobody' ? [] : [other] },
    { type: 'rest', fighters: some(fight.order), heal: pick([undefined, 2]) },
    { type: 'changeHealth', fighters: some(fight.order), by: between(-9, 4) },
    { type: 'nextFight', keepDamage: true, clear: true },
    { type: 'askTest', fighters: some(fight.order, 0.7), ...test },
    { type: 'askTest', fighters: [fighter], against: { fighter: other }, ...test },
    { type: 'answerTest', prompt: pick(state.asks)?.number },
  ]);
  const player = ['bench', 'give', 'useAbility'].includes(command.type) && odds(0.3) && state.owners[fighter];
  return player ? table.send(player, command) : table.tryGm(command);
}

/** One thing that may happen at a table: a start, a GM's command, a time-out or a move. */
export function wildStep(table: Cast, chance: Chance) {
  const { fight } = table.view();
  const clock = nextDeadline(table.state);
  if (chance.odds(fight.phase === 'setup' || fight.phase === 'over' ? 0.6 : 0.1)) return wildEveningStep(table, chance);
  if (fight.phase === 'setup' && chance.odds(0.7)) return table.tryGm(startCommand(table, chance));
  if (fight.phase === 'over' && chance.odds(0.4)) return table.tryGm({ type: 'nextFight', keepDamage: false });
  if (fight.prompts.length === 0 || chance.odds(0.35)) return table.tryGm(wildGmCommand(table, chance));
  if (clock && chance.odds(0.2)) {
    table.now = clock.deadline;
    return table.run({ kind: 'clock' }, { type: 'timeout', prompt: clock.prompt });
  }
  return (chance.odds(0.5) ? wildMove : sensibleMove)(table, chance);
}
