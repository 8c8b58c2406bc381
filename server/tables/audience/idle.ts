import { AudienceMemory, setBounded } from './memory.ts';

const mostTables = 100;

/** The audiences of the tables that have left memory, so that a pause in play lifts no mute and loses no pick. */
export class IdleAudiences {
  readonly #memories = new Map<string, AudienceMemory>();

  keep(table: string, memory: AudienceMemory, seq: number): void {
    memory.leftAt = seq;
    if (!memory.isEmpty) setBounded(this.#memories, table, memory, mostTables);
  }

  take(table: string, seq: number): AudienceMemory {
    const memory = this.#memories.get(table) ?? new AudienceMemory();
    this.forget(table);
    // Play went on at another server, perhaps into another fight. If that server has the table open, it will tell.
    if (memory.leftAt !== seq) memory.forgetPicks();
    return memory;
  }

  forget(table: string): void {
    this.#memories.delete(table);
  }
}
