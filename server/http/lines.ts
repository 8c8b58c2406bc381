/** Runs the tasks of each name one at a time, in the order in which they came. */
export class Lines {
  readonly #last = new Map<string, Promise<void>>();

  async join(name: string, task: () => Promise<void>): Promise<void> {
    const done = (this.#last.get(name) ?? Promise.resolve()).then(task, task);
    this.#last.set(name, done);
    try {
      await done;
    } finally {
      if (this.#last.get(name) === done) this.#last.delete(name);
    }
  }
}
