import { founderSeat, type Viewer } from '#shared/table/state.ts';
import { MemoryTable, type Result } from './table.ts';

/** A recruit without its name. Its side is its name unless given, and it has a player unless it is an NPC. */
export interface Member {
  sheet: object;
  side?: string;
  damage?: number;
  npc?: boolean;
  hidden?: boolean;
  veiled?: boolean;
  at?: number[];
}

const nobody = 'f0';

/** A table whose fighters are known by name, each player's fighter with a seat of its own. */
export class Cast extends MemoryTable {
  private readonly ids = new Map<string, string>();

  constructor(ruleset: string, members: Record<string, Member>, options: Record<string, string> = {}, rows?: string[]) {
    const fighters = Object.entries(members).map(([name, member]) => ({ side: name, ...member, name }));
    super({ ruleset, options, fighters, map: rows && { rows } });
    for (const [index, { name, npc, hidden, veiled }] of fighters.entries()) {
      const fighter = this.state.fight.order[index];
      this.ids.set(name, fighter);
      if (!npc && !hidden && !veiled) this.send(founderSeat, { type: 'assignFighter', fighter, seat: this.join(name) });
    }
  }

  id(name: string): string {
    return this.ids.get(name) ?? Object.values(this.fight.fighters).find((each) => each.name === name)?.id ?? nobody;
  }

  nameOf(id: string): string {
    return [...this.ids].find(([, each]) => each === id)?.[0] ?? this.fight.fighters[id].name;
  }

  /** The GM plays whoever has no player. */
  seat(name: string) {
    return this.state.owners[this.id(name)] ?? founderSeat;
  }

  player(name: string): Viewer {
    return { role: 'player', seat: this.seat(name) };
  }

  get fight() {
    return this.view().fight;
  }

  fighter(name: string) {
    return this.state.fight.fighters[this.id(name)];
  }

  get order() {
    return this.fight.order.map((id) => this.nameOf(id));
  }

  get turn() {
    return this.fight.turn && this.nameOf(this.fight.turn.fighter);
  }

  get prompt() {
    return this.fight.prompts.at(0);
  }

  /** Answers the fighter's open prompt. With none of their own it tries whichever is open, for the table to refuse. */
  tryMove(name: string, move: object): Result {
    const prompt = this.fight.prompts.find(({ fighter }) => fighter === this.id(name)) ?? this.prompt;
    const known = this.id(name) !== nobody;
    return this.send(this.seat(name), { prompt: (known && prompt?.number) || 0, ...move });
  }

  /** A GM's command, which names the open prompt or the latest action if it has to. */
  tryGm(command: object): Result {
    const { undo, redo } = this.view().gm ?? {};
    return this.send(founderSeat, { prompt: this.prompt?.number ?? 0, action: undo ?? 0, undo: redo ?? 0, ...command });
  }
}
