import { refuse } from '#shared/encounter/refusal.ts';
import type { Clock } from '../clock.ts';

/** In milliseconds. An ordinary command takes far less. */
const slow = 20;

export const mostWaiting = 500;

/** Keeps a table whose commands are slow, such as rolls for 200 fighters, to half of the server's time. */
export class Allowance {
  #waiting = 0;

  constructor(private readonly clock: Clock) {}

  /** Counts a command that joins the table's queue, or refuses it. */
  arrive(): void {
    if (this.#waiting >= mostWaiting) refuse('table-busy');
    this.#waiting += 1;
  }

  /** Call it when the command's turn comes. */
  begin(): void {
    this.#waiting -= 1;
  }

  /** The table's queue waits for this after a command that took so long to decide. */
  rest(milliseconds: number): Promise<void> | undefined {
    return milliseconds < slow ? undefined : new Promise((resolve) => this.clock.after(milliseconds, resolve));
  }
}
