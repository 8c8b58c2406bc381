import type { LogEntry } from '../../table/journal.ts';
import { demand } from './model.ts';

/** A value that follows a log, and goes back and forth with undo and redo as the fight does. */
export class Timeline<T> {
  readonly #past: { seq: number; value: T }[] = [];
  /** What each undo that can still be redone left behind, by its action. */
  readonly #undone = new Map<number, T>();

  constructor(private readonly first: T) {}

  get now(): T {
    return this.#past.at(-1)?.value ?? this.first;
  }

  /** What the entry's undo or redo brings back. Nothing, for any other entry. */
  restoredBy({ events }: LogEntry): T | undefined {
    const event = events.find((each) => each.type === 'undone' || each.type === 'redone');
    if (!event) return undefined;
    const undone = this.#undone.get(event.action);
    demand((event.type === 'redone') === (undone !== undefined), 'wrong-undo');
    if (event.type === 'redone') {
      this.#undone.delete(event.action);
      return undone;
    }
    this.#undone.set(event.action, this.now);
    return this.#past.findLast(({ seq }) => seq < event.action)?.value ?? this.first;
  }

  set(seq: number, value: T): void {
    if (value !== this.now) this.#past.push({ seq, value });
  }
}
