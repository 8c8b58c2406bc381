import { randomUUID } from 'node:crypto';
import type { Patch } from 'immer';
import { suggestMove } from 'rodada/rules';
import { codecVersion, unpack } from '#shared/protocol/codec.ts';
import type { CreatedTable } from '#shared/protocol/messages.ts';
import { playerFor } from '#shared/table/control.ts';
import type { TableView } from '#shared/table/views.ts';
import { dataFolder, ServerProcess } from '../processes.ts';
import { BotTable, type Contender, exampleFor, post, seats, times } from '../table.ts';
import { argumentsOf, SocketIoWire, startsWith, type Wire } from '../wire.ts';

/** Bots who cannot hurt each other never finish. */
const longestFight = 30;

/** In place, which is all that a bot needs and spares the core that the bots share. */
function apply(view: TableView, patches: Patch[]): void {
  for (const { op, path, value } of patches) {
    const parent = path.slice(0, -1).reduce((tree, key) => Reflect.get(tree, key), view as object);
    if (op === 'remove') Reflect.deleteProperty(parent, path[path.length - 1]);
    else Reflect.set(parent, path[path.length - 1], value);
  }
}

/** Plays fight after fight. Each move is sent by the seat that it belongs to. */
export class RodadaTable extends BotTable {
  view!: TableView;
  seq = 0;
  /** Sent before any more of the fight. */
  readonly #script: { from: number; command: object }[] = [];
  readonly #wireOf = new Map<string | undefined, Wire>();
  #sent = 0;
  /** The GM's latest. */
  #update!: Buffer;

  constructor(
    readonly created: CreatedTable,
    /** The GM's, then the players'. */
    readonly seatKeys: string[],
  ) {
    super();
  }

  static async create(url: string, table: object): Promise<RodadaTable> {
    const created: CreatedTable = await post(`${url}/api/tables`, table);
    const join = (index: number) =>
      post(`${url}/api/tables/${created.id}/seats`, { key: created.keys.player, name: `Jogador ${index + 1}` });
    return new RodadaTable(created, [created.keys.gm, ...(await times(seats - 1, join)).map(({ key }) => key)]);
  }

  /** The clients take the servers in turn. */
  async connect(urls: string[], clients: number): Promise<this> {
    this.wires = await times(clients, async (index) => {
      const key = this.seatKeys[index] ?? this.created.keys.spectator;
      const wire = new SocketIoWire(urls[index % urls.length], { table: this.created.id, key, codec: codecVersion });
      const snapshot = await wire.next((packet) => startsWith(packet, '42["snapshot"'));
      if (index < seats) this.#wireOf.set(argumentsOf(snapshot)[1].you.seat, wire);
      if (index === 0) ({ view: this.view, seq: this.seq } = argumentsOf(snapshot)[1]);
      wire.onMessage = (packet) => this.#receive(packet, index === 0);
      return wire;
    });
    return this;
  }

  async claimFighters(): Promise<this> {
    const claimable = Object.values(this.view.fight.fighters).filter(({ claimable }) => claimable);
    for (const [index, { id }] of claimable.entries()) await this.do({ type: 'claimFighter', fighter: id }, 1 + index);
    return this;
  }

  do(command: object, from = 0): Promise<number> {
    this.#script.push({ from, command });
    return this.play();
  }

  /** Of the GM's latest update, which has all that any other has. */
  get updateBytes(): number {
    return this.#update.length;
  }

  protected nextCommand() {
    const scripted = this.#script.shift();
    const { from, command } = scripted ? { ...scripted, from: this.wires[scripted.from] } : this.#nextMove();
    // Like a browser's: random, which the store's index feels, and as long, since every dice proof repeats it.
    const id = randomUUID().slice(-16);
    return { from, message: `42${++this.#sent}${JSON.stringify(['command', { id, ...command }])}`, acknowledged: true };
  }

  #nextMove(): { from: Wire; command: object } {
    const { fight } = this.view;
    const [gm] = this.wires;
    if (fight.phase === 'setup') return { from: gm, command: { type: 'start' } };
    if (fight.phase === 'over') return { from: gm, command: { type: 'nextFight', keepDamage: false } };
    if (fight.round > longestFight) return { from: gm, command: { type: 'endFight' } };
    const [prompt] = fight.prompts;
    const command = { prompt: prompt.number, ...suggestMove(this.view, prompt, Math.random) };
    return { from: this.#wireOf.get(playerFor(this.view, prompt)) ?? gm, command };
  }

  protected override readOutcome(): void {
    // The first release knows no compact form.
    const [event, update] = argumentsOf(this.#update);
    const { seq, patch } = event === 'u' ? unpack(update) : update;
    this.seq = seq;
    apply(this.view, patch);
  }

  #receive(packet: Buffer, isGm: boolean): void {
    if (startsWith(packet, '43')) {
      if (!packet.includes('{"ok":true')) throw new Error(`A bot's command was refused: ${packet}`);
    } else if (!startsWith(packet, '42["u')) return;
    else if (isGm) this.#update = packet;
    this.heard();
  }
}

/** The built server as it is shipped, but usually without the rate limits, which bots are far over. */
export const startRodada = (store = ['--data', dataFolder()], flags = ['--no-rate-limit']): Promise<ServerProcess> =>
  ServerProcess.start('../../server/bin/rodada.js', ['--port', '0', ...flags, ...store]);

export function rodadaOn(servers: ServerProcess[], name = 'Rodada'): Contender<RodadaTable> {
  const urls = servers.map(({ url }) => url);
  async function open(index: number, clients: number) {
    const table = await RodadaTable.create(urls[0], exampleFor(index));
    return (await table.connect(urls, clients)).claimFighters();
  }
  return { name, servers, open };
}

export const rodada = async () => rodadaOn([await startRodada()]);
