import type { Fight } from '#shared/encounter/model.ts';
import type { Estimate } from '#shared/estimate/estimate.ts';
import type { Answer, Question } from '#client/ruleset-ui/estimating.ts';
import type { RulesetUi } from '#client/ruleset-ui/parts.ts';

/** Scrubbing a replay, or a burst of moves, asks only about where it stops. */
const quietMs = 120;

/** Keeps an estimate of a changing position, for as long as the component that made it lives. */
export class Estimator {
  /** The last position's stays up until the first word on the next. */
  estimate = $state.raw<Estimate | null>(null);
  working = $state(false);
  #worker: Worker | undefined;
  #asked = 0;
  readonly #ui: RulesetUi;

  constructor(ui: RulesetUi, position: () => Fight | null) {
    this.#ui = ui;
    const fight = $derived(position());
    const asText = $derived(fight && JSON.stringify(fight));
    $effect(() => {
      const question: Question = { id: (this.#asked += 1), position: asText };
      this.working = question.position !== null;
      if (!question.position) this.estimate = null;
      const timer = setTimeout(() => this.#ask(question), quietMs);
      return () => clearTimeout(timer);
    });
    $effect(() => () => this.#worker?.terminate());
  }

  #ask(question: Question): void {
    if (question.position) this.#worker ??= this.#start();
    this.#worker?.postMessage(question);
  }

  #start(): Worker {
    const worker = this.#ui.startEstimating();
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (data.id === this.#asked) [this.estimate, this.working] = [data.estimate, !data.final];
    };
    worker.onerror = () => {
      worker.terminate();
      [this.#worker, this.estimate, this.working] = [undefined, null, false];
    };
    return worker;
  }
}
