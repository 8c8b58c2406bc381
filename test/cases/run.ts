import { Cast, type Member } from '../support/cast.ts';
import { gm } from '../support/table.ts';
import { d20Steps } from './d20-steps.ts';
import { d6Steps } from './d6-steps.ts';
import { CaseProblem, d20, d6, fightSchema, readAs, stepSchema } from './format.ts';
import { mismatches } from './observe.ts';
import { Script } from './script.ts';
import { Stage, type Step, StepRefused } from './stage.ts';

type Steps = Record<string, Step>;

const systems = new Map<string, { member: (sheet: never) => Member; steps: Steps }>([
  ['sons-of-freedom', { member: d6, steps: d6Steps }],
  ['space-d20', { member: d20, steps: d20Steps }],
]);

function refusalOf(play: () => void): string | undefined {
  try {
    play();
    return undefined;
  } catch (error) {
    if (error instanceof StepRefused) return error.message;
    throw error;
  }
}

function playStep(table: Cast, setUp: number, steps: Steps, written: unknown): string[] {
  const { do: action, expect: { refused = false, ...expected } = {}, ...args } = readAs(stepSchema, written);
  if (!Object.hasOwn(steps, action)) throw new CaseProblem(`unknown step "${action}"`);
  const script = new Script((id) => table.nameOf(id));
  const seq = table.journal.length;
  table.dice = script.dice;

  const refusal = refusalOf(() => steps[action](new Stage(table, script, setUp), args));
  if (refusal && !refused) return [`refused: ${refusal}`];
  if (refused && !refusal) return ['expected a refusal, but the table accepted it'];
  // A step stands or falls whole, however many commands it took.
  if (refusal) table.rewind(seq);
  const unused = refusal ? [] : script.setAside().map((die) => `unused die: ${die}`);
  return [...mismatches(table, table.log(gm, seq), expected), ...unused];
}

function setUp(written: unknown) {
  const { ruleset, options, fighters, order, map, steps } = readAs(fightSchema, written);
  const system = systems.get(ruleset);
  if (!system) throw new CaseProblem(`unknown rule set "${ruleset}"`);
  const members = Object.entries(fighters).map(([name, sheet]) => [name, system.member(sheet as never)] as const);
  const table = new Cast(ruleset, Object.fromEntries(members), options, map);
  for (const [name, { at }] of members) {
    if (at && `${table.fighter(name).at}` !== `${at}`) throw new CaseProblem(`${name} cannot stand at [${at}]`);
  }
  const started = order && table.tryGm({ type: 'start', initiative: 'agreed', order: order.map((n) => table.id(n)) });
  if (started && !started.ok) throw new CaseProblem(`the fight cannot start in that order: ${started.code}`);
  return { table, steps, system };
}

/** Plays one fight of a file. Returns what is wrong at the first step that fails, or nothing. */
export function runFight(written: unknown): string[] {
  let place = 'set-up';
  try {
    const { table, steps, system } = setUp(written);
    const seq = table.journal.length;
    for (const [index, step] of steps.entries()) {
      place = `step ${index + 1}: ${JSON.stringify(step)}`;
      const problems = playStep(table, seq, system.steps, step);
      if (problems.length > 0) return [place, ...problems];
    }
    return [];
  } catch (error) {
    return [place, error instanceof Error ? error.message : String(error)];
  }
}
