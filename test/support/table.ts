import { orRefusal, type Refusal } from '#shared/base/refusal.ts';
import { seededDraw } from '#shared/dice/seeded.ts';
import type { Dice, DrawNote } from '#shared/encounter/ruleset.ts';
import { parseCommand } from '#shared/protocol/parse.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import { type Actor, seatOfActor } from '#shared/table/actors.ts';
import type { Command } from '#shared/table/commands/schemas.ts';
import { tableCreation } from '#shared/table/create.ts';
import { decide, historyNeeded } from '#shared/table/decide.ts';
import { applyEntries, journalFormat, upgraded } from '#shared/table/formats.ts';
import { type Entry, entryFor } from '#shared/table/journal.ts';
import { diff, patched } from '#shared/table/patches.ts';
import { founderSeat, type SeatId, seatIdAt, type TableState, type Viewer } from '#shared/table/state.ts';
import { storedEvent } from '#shared/table/events.ts';
import { viewKindOf, viewOf } from '#shared/table/views.ts';

export const gm: Viewer = { role: 'gm', seat: founderSeat };
export const spectator: Viewer = { role: 'spectator' };

export const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export type Result = { ok: true; entry: Entry } | Refusal;

export function createTable(request: object, now: number) {
  const job = tableCreation(request, now);
  for (;;) {
    const step = orRefusal(() => job.next());
    if ('ok' in step) throw new Error(`The table was refused: ${step.code} ${JSON.stringify(step.facts ?? {})}`);
    if (step.done) return { entry: step.value, state: upgraded(applyEntries(null, [step.value])) };
  }
}

/** A table in memory: the real logic, with a journal that goes through JSON as a stored one does. */
export class MemoryTable {
  state: TableState;
  journal: Entry[];
  /** The state after each entry, rebuilt from the journal's patches alone. */
  rebuilt: TableState[];
  /** The dice that the latest command drew, whether or not it was accepted. */
  drawn: (DrawNote & { sides: number; face: number })[] = [];
  now = 0;

  constructor(
    request: object,
    public dice: Dice = seededDraw(1),
  ) {
    const created = createTable({ name: 'Table', ...request }, this.now);
    this.state = created.state;
    this.journal = [throughJson(created.entry)];
    this.rebuilt = [upgraded(applyEntries(null, this.journal))];
  }

  get rules() {
    return rulesetOf(this.state.ruleset);
  }

  /** Sends a command as a client would. */
  send(seat: SeatId, payload: object): Result {
    this.drawn = [];
    const parsed = parseCommand(this.rules, throughJson({ id: `command-${this.journal.length}`, ...payload }));
    return parsed.ok ? this.run({ kind: 'seat', seat }, parsed.command) : parsed;
  }

  run(actor: Actor, command: Command): Result {
    const seq = this.journal.length + 1;
    const { stateAt = 0, entryAt = 0 } = historyNeeded(this.state, command);
    const past = { state: this.rebuilt[stateAt - 1], entry: this.journal[entryAt - 1] };
    this.drawn = [];
    const dice: Dice = (sides, note) => {
      const face = this.dice(sides, note);
      this.drawn.push({ ...note, sides, face });
      return face;
    };
    const decision = decide(this.state, actor, command, { seq, now: this.now, dice, past });
    if (!decision.ok) return decision;

    const { state, events, action } = decision;
    const seat = seatOfActor(actor);
    const patch = diff(this.state, state);
    const entry = throughJson({ format: journalFormat, seq, at: this.now, seat, id: `${seq}`, action, events, patch });
    // An archive that holds any other event would be refused as damaged.
    for (const event of entry.events) storedEvent.parse(event);
    this.state = state;
    this.journal.push(entry);
    this.rebuilt.push(patched(this.rebuilt[seq - 2], entry.patch));
    return { ok: true, entry };
  }

  join(name: string): SeatId {
    const result = this.run({ kind: 'newcomer' }, { type: 'join', name });
    if (!result.ok) throw new Error(`${name} could not join: ${result.code}`);
    return seatIdAt(result.entry.seq);
  }

  view(viewer = gm) {
    return viewOf(this.state, viewKindOf(viewer));
  }

  /** The events that a viewer got from the entries after `seq`. */
  log(viewer = gm, seq = 0) {
    return this.journal.slice(seq).flatMap((entry) => entryFor(viewer, entry).events);
  }

  /** Forgets every entry after `seq`, as if it had never been sent. */
  rewind(seq: number) {
    this.journal.length = seq;
    this.rebuilt.length = seq;
    this.state = this.rebuilt[seq - 1];
  }
}
