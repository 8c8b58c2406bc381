import { enemiesOf, fighterOf, who } from '../../encounter/fighters.ts';
import type { Modifier, Turn } from '../../encounter/model.ts';
import { ask } from '../../encounter/prompts.ts';
import { roll } from '../../encounter/rolls.ts';
import { attribute, implantBonuses } from './modifiers.ts';
import type { Flight } from './schemas.ts';
import type { Context, Fight, Fighter, Prompt, SonsOfFreedom } from './types.ts';

/** The same for runner and chaser. Dodge bonuses do not count. */
export const runningModifiers = (fight: Fight, fighter: Fighter): Modifier[] => [
  ...attribute(fight, fighter, 'AGI'),
  ...implantBonuses(fight, fighter, ['alertness']),
];

/** Hidden fighters neither chase nor are chased: being asked would give them away. */
export function flee(context: Context, runner: Fighter, turn: Turn<SonsOfFreedom>, text?: string): void {
  const rolled = roll(context, runner, {
    kind: 'flee',
    on: 'test',
    modifiers: runningModifiers(context.fight, runner),
  });
  const against = rolled.total;
  context.emit({ type: 'acted', deed: 'ran', who: who(runner), text, rolls: [rolled] });
  const chasers = runner.hidden ? [] : enemiesOf(context.fight, runner).filter(({ hidden }) => !hidden);
  turn.memo.flight = { caught: false, undecided: chasers.map(({ id }) => id) };
  ask(
    context,
    ...chasers.map(({ id }) => ({ kind: 'chase', fighter: id, other: runner.id, together: true, against }) as const),
  );
}

/** The runner must beat every chaser, so a tie catches them. */
export function chase(context: Context, prompt: Extract<Prompt, { kind: 'chase' }>, text?: string): void {
  const { fight } = context;
  const [chaser, runner] = [fighterOf(fight, prompt.fighter), fighterOf(fight, prompt.other)];
  const rolled = roll(context, chaser, { kind: 'chase', on: 'test', modifiers: runningModifiers(fight, chaser) });
  const caught = rolled.total >= prompt.against;
  if (caught && fight.turn?.memo.flight) fight.turn.memo.flight.caught = true;
  const deed = caught ? 'caught' : 'outrun';
  context.emit({
    type: 'acted',
    deed,
    who: who(chaser),
    target: who(runner),
    text,
    rolls: [rolled],
    facts: { against: prompt.against },
  });
}

export function noteDecision({ turn }: Fight, chaser: Fighter): void {
  const flight = turn?.memo.flight;
  if (flight) flight.undecided = flight.undecided.filter((id) => id !== chaser.id);
}

/** A chase that was cut short, by the GM ending the fight, is no escape. */
export function finishFlight(context: Context, runner: Fighter, flight: Flight): void {
  const caught = flight.caught || enemiesOf(context.fight, runner).some(({ id }) => flight.undecided.includes(id));
  if (!caught) runner.out = 'fled';
  context.emit({ type: 'acted', deed: caught ? 'cornered' : 'escaped', who: who(runner) });
}
