/** Runs the tasks of each name one at a time, in the order in which they came. */
export class Queues {
  readonly #last = new Map<string, Promise<unknown>>();

  async join<T>(name: string, task: () => Promise<T>): Promise<T> {
    const done = (this.#last.get(name) ?? Promise.resolve()).then(task, task);
    this.#last.set(name, done);
    try {
      return await done;
    } finally {
      if (this.#last.get(name) === done) this.#last.delete(name);
    }
  }
}
