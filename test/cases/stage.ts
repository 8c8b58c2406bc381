import * as z from 'zod/mini';
import type { Cast } from '../support/cast.ts';
import type { Result } from '../support/table.ts';
import { CaseProblem, names, readAs, square, text } from './format.ts';
import type { Script } from './script.ts';

export class StepRefused extends Error {}

/** What a step plays on. Any refusal ends the step. */
export class Stage {
  constructor(
    readonly table: Cast,
    readonly script: Script,
    /** The last entry of the fight's set-up, which is not a step and so cannot be undone. */
    readonly setUp: number,
  ) {}

  accept(result: Result) {
    if (result.ok) return;
    if (this.table.drawn.length > 0) throw new CaseProblem(`a die was rolled for a refused command (${result.code})`);
    throw new StepRefused([result.code, ...Object.values(result.facts ?? {})].join(' '));
  }

  move(name: string, move: object) {
    this.accept(this.table.tryMove(name, move));
  }

  gm(command: object) {
    this.accept(this.table.tryGm(command));
  }

  /** The name of the fighter whom the table waits for, if that is for this kind of answer. */
  asked(kind: string): string | undefined {
    const { prompt } = this.table;
    return prompt?.kind === kind ? this.table.nameOf(prompt.fighter) : undefined;
  }

  rollInitiative(dice: Record<string, number[]>, surprised: string[] = []) {
    for (const [name, faces] of Object.entries(dice)) this.script.add(name, 'initiative', faces);
    this.gm({ type: 'start', initiative: 'roll', surprised: surprised.map((name) => this.table.id(name)) });
  }
}

export type Step = (stage: Stage, args: unknown) => void;

export const step =
  <S extends z.core.$ZodLooseShape>(shape: S, play: (stage: Stage, args: z.output<z.ZodMiniObject<S>>) => void): Step =>
  (stage, args) =>
    play(stage, readAs(z.strictObject(shape), args));

export const gmSteps = {
  place: step({ who: text, at: square }, (stage, { who, at }) =>
    stage.gm({ type: 'place', fighter: stage.table.id(who), at }),
  ),
  reorder: step({ order: names }, (stage, { order }) =>
    stage.gm({ type: 'reorder', order: order.map((name) => stage.table.id(name)) }),
  ),
  remove: step({ who: text }, (stage, { who }) => stage.gm({ type: 'removeFighter', fighter: stage.table.id(who) })),
  undo: step({}, (stage) => {
    if ((stage.table.view().gm?.undo ?? 0) <= stage.setUp) throw new StepRefused('nothing-to-undo');
    stage.gm({ type: 'undo' });
  }),
};

export const door = step({ by: text, at: square }, (stage, { by, at }) => stage.move(by, { type: 'door', at }));
