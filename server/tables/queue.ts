import type { RefusalCode } from '#shared/base/keys.ts';
import { refuse } from '#shared/base/refusal.ts';

/** Runs one table's tasks one at a time, in the order in which they came. */
export class Queue {
  /** Once set, the code with which every task that has yet to begin is refused. */
  closed: RefusalCode | undefined;
  #last: Promise<unknown> = Promise.resolve();

  /** `onFailure` runs before the next task does. */
  constructor(private readonly onFailure: (error: unknown) => void) {}

  add<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#last.then(() => (this.closed ? refuse(this.closed) : task()));
    this.#last = result.catch(this.onFailure);
    return result;
  }
}

/** Answers other servers' notices of a change with a catch-up. Those that come while it waits its turn join it. */
export class CatchUps {
  #waiting: { keysToo: boolean; done: Promise<boolean> } | undefined;

  constructor(
    private readonly queue: Queue,
    private readonly catchUp: (keysToo: boolean) => Promise<void>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Resolves to whether it worked. */
  soon(keysToo: boolean): Promise<boolean> {
    this.#waiting ??= { keysToo, done: this.#run() };
    this.#waiting.keysToo ||= keysToo;
    return this.#waiting.done;
  }

  async #run(): Promise<boolean> {
    try {
      await this.queue.add(() => {
        const keysToo = this.#waiting?.keysToo ?? false;
        this.#waiting = undefined;
        return this.catchUp(keysToo);
      });
      return true;
    } catch (error) {
      this.onFailure(error);
      return false;
    }
  }
}
