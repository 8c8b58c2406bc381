import { type Refusal, refusal } from '#shared/base/refusal.ts';
import type { Ack } from '#shared/protocol/messages.ts';
import { type Slot, slot } from '#client/browser/storage.ts';
import { randomId } from './api.ts';

/** Whom someone chose to speak as: a fighter, a name, a hidden fighter under a name or, with neither, themselves. */
export interface Voice {
  fighter?: string;
  name?: string;
}

/** What a chat command was typed as, so that it can go back into the box. */
export interface Typed {
  text: string;
  audience: string;
  voice?: Voice | null;
}

/** Where a command's words came from. */
export interface Source {
  typed?: Typed;
  /** The name under which its narration is kept until the server has it. */
  draft?: string;
}

interface Kept extends Source {
  command: { id: string; type: string; prompt?: number };
  sent: boolean;
}

/** A quick answer comes before anything shows. */
const lateAfter = 300;

/** A command on its way. */
export class Outgoing {
  readonly command: Kept['command'];
  readonly typed: Typed | undefined;
  readonly draft: string | undefined;
  /** It has left this page, so the server may have it and it cannot be withdrawn. */
  sent = $state(false);
  late = $state(false);
  /** Accepted, and waiting for its update. */
  accepted?: Ack & { ok: true };
  readonly answer: Promise<Ack | Refusal>;
  settle: (answer: Ack | Refusal) => void = () => undefined;

  constructor({ command, typed, draft, sent }: Kept) {
    this.command = command;
    this.typed = typed;
    this.draft = draft;
    this.sent = sent;
    this.answer = new Promise((resolve) => (this.settle = resolve));
    setTimeout(() => (this.late = true), lateAfter);
  }

  /** Chat can go at any time, and a move is refused once its moment has passed. Any other could do harm days later. */
  get outlivesPage(): boolean {
    return this.typed !== undefined || this.command.prompt !== undefined;
  }
}

/** A seat's commands that have no answer yet. Their ids make it harmless to send one twice, from any tab. */
export class Outbox {
  items = $state.raw<Outgoing[]>([]);
  /** Those that an earlier page left behind. */
  readonly inherited: Outgoing[];
  readonly isHeldUp = $derived(this.items.some(({ late, accepted }) => late && !accepted));
  readonly #kept: Slot<Kept[]>;

  constructor(name: string) {
    this.#kept = slot<Kept[]>(name, []);
    this.inherited = this.#kept.read().map((kept) => new Outgoing(kept));
    this.items = this.inherited;
  }

  add(command: { type: string }, source?: Source): Outgoing {
    const outgoing = new Outgoing({ command: { ...command, id: randomId(12) }, ...source, sent: false });
    this.items = [...this.items, outgoing];
    this.#keep(outgoing);
    return outgoing;
  }

  /** Returns false if the command is no longer wanted: another tab has sent it, or withdrawn it. */
  markSent(outgoing: Outgoing): boolean {
    const isGone = !this.#kept.read().some(({ command }) => command.id === outgoing.command.id);
    if (isGone && outgoing.outlivesPage && !outgoing.sent) this.finish(outgoing, refusal('other-tab'));
    if (!this.items.includes(outgoing)) return false;
    outgoing.sent = true;
    this.#keep(outgoing);
    return true;
  }

  withdraw(outgoing: Outgoing): void {
    // Another tab may have sent it.
    outgoing.sent ||= this.#kept.read().some(({ command, sent }) => sent && command.id === outgoing.command.id);
    if (!outgoing.sent) this.finish(outgoing, refusal('withdrawn'));
  }

  finish(outgoing: Outgoing, answer: Ack | Refusal): void {
    this.items = this.items.filter((other) => other !== outgoing);
    const others = this.#kept.read().filter(({ command }) => command.id !== outgoing.command.id);
    if (others.length > 0) this.#kept.write(others);
    else this.#kept.clear();
    outgoing.settle(answer);
  }

  #keep(outgoing: Outgoing): void {
    if (!outgoing.outlivesPage) return;
    const { command, typed, draft, sent } = outgoing;
    const all = [...this.#kept.read()];
    const place = all.findIndex((kept) => kept.command.id === command.id);
    all.splice(place < 0 ? all.length : place, 1, { command, typed, draft, sent });
    this.#kept.write(all);
  }
}
