import type { RefusalCode } from '#shared/base/keys.ts';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import { inOrder, standingSides } from '#shared/encounter/fighters.ts';
import type { AudienceNews, AudienceRequest, FanId, Picks } from '#shared/protocol/audience.ts';
import type { TableView } from '#shared/table/views.ts';
import { Quota } from '../../quota.ts';
import type { AudienceNote, LastingNote } from '../../store/audience-notes.ts';
import { isSeat, viewerOf } from '../keys.ts';
import type { Change, Ledger } from '../ledger.ts';
import type { Connection, TableServices } from '../types.ts';
import { digest, type Fan, fanOf } from './fans.ts';
import { FirstBlow } from './first-blow.ts';
import { Herald } from './herald.ts';
import { type Listener, Listeners } from './listeners.ts';
import { type AudienceMemory, mostFans } from './memory.ts';
import { checkNickname } from './nickname.ts';

type Request<Type> = AudienceRequest & { type: Type };
type FanListener = Listener & { fan: Fan };

const linePeriod = 10_000;

/** One table's audience. It only reads the table, and never waits in its queue, so it cannot hold up a command. */
export class Audience {
  readonly #memory: AudienceMemory;
  readonly #listeners: Listeners;
  readonly #herald: Herald;
  readonly #firstBlow = new FirstBlow();
  readonly #quotas: Record<'reactions' | 'lines' | 'addressLines' | 'tableLines', Quota>;
  #lookedUp = false;
  #closed: RefusalCode | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly services: TableServices,
  ) {
    const { clock, io, idleAudiences, store } = services;
    this.#memory = idleAudiences.take(ledger.id, ledger.head.stored.seq);
    this.#listeners = new Listeners(ledger.id, io);
    const facts = {
      picks: () => this.#picks(),
      isGm: (connection: Connection) => this.#isGm(connection),
      isChatOpen: () => this.#isChatOpen(),
    };
    this.#herald = new Herald(ledger.id, this.#memory, this.#listeners, facts, services);
    this.#quotas = {
      reactions: new Quota(clock, limits.reactionsPerSecond, 1000),
      lines: new Quota(clock, limits.linesPerSpectator, linePeriod),
      addressLines: new Quota(clock, limits.linesPerAddress, linePeriod),
      tableLines: new Quota(clock, limits.linesPerTable, linePeriod),
    };
    store.shareAudience(ledger.id, { type: 'ask' });
  }

  /** Returns what the sender should know at once, or refuses. */
  receive(connection: Connection, request: AudienceRequest): AudienceNews | undefined {
    const ended = this.#closed ?? connection.data.dismissed?.code;
    if (ended) refuse(ended);
    if (request.type === 'listen') return this.#listen(connection, request);
    if (request.type === 'react') return this.#react(this.#fanAt(connection), request);
    if (request.type === 'pick') return this.#pick(this.#fanAt(connection), request);
    if (request.type === 'say') return this.#say(this.#fanAt(connection), request);
    if (!this.#isGm(connection)) refuse('gm-only');
    return this.#mute(request.fan, request.type === 'mute');
  }

  /** Takes in what another server tells. */
  hear(note: AudienceNote): void {
    if (note.type === 'taps') this.#herald.count(note.taps, 'elsewhere');
    else if (note.type === 'ask') for (const each of this.#memory.notes) this.#share(each);
    else if (this.#memory.take(note)) this.#herald.report(note);
  }

  follow(change: Change): void {
    const [before, after] = [change.before.state.fight, change.after.state.fight];
    this.#firstBlow.follow(change);
    if (before.phase === 'over' && after.phase === 'setup') this.#note({ type: 'clear', seq: change.entry.seq });
    if (this.#listeners.size > 0 && before !== after) this.#herald.soon();
  }

  close(code: RefusalCode): void {
    this.#closed = code;
    this.#herald.close();
    const { id, head } = this.ledger;
    if (code !== 'table-deleted') this.services.idleAudiences.keep(id, this.#memory, head.stored.seq);
  }

  /** Sides and names are read from this, so that no answer depends on a hidden fighter. */
  get #publicView(): TableView {
    return this.ledger.views.public.of(this.ledger.head.state);
  }

  #isGm({ data }: Connection): boolean {
    return viewerOf(this.ledger.head.state, data.pass.holder)?.role === 'gm';
  }

  #isChatOpen(): boolean {
    const { audience, audienceChat } = this.ledger.head.state.settings;
    return audience && audienceChat;
  }

  #picks(): Picks {
    const { fight } = this.#publicView;
    const standing = standingSides(fight);
    const open = standing.length > 1 && this.#firstBlow.isAwaitedIn(this.ledger.head.state);
    const sides = open ? standing : [...new Set(inOrder(fight).map(({ side }) => side))];
    return { open, sides: sides.sort().map((side) => ({ side, count: this.#memory.countFor(side) })) };
  }

  /** Refuses anyone but a spectator who may be heard. */
  #fanAt(connection: Connection): FanListener {
    const listener = this.#listeners.of(connection);
    if (!listener?.fan) refuse('audience-only');
    if (!this.ledger.head.state.settings.audience) refuse('audience-off');
    if (this.#memory.isMuted(listener.fan.id)) refuse('audience-muted');
    return Object.assign(listener, { fan: listener.fan });
  }

  #spend(quota: Quota, key?: string): void {
    if (this.services.config.rateLimit && !quota.admits(key)) refuse('audience-too-fast');
  }

  /** The time, but later than what it follows, whichever server's clock stamped that. */
  #timeAfter(...earlier: ({ at: number } | undefined)[]): number {
    return Math.max(this.services.clock.now(), ...earlier.map((each) => (each?.at ?? 0) + 1));
  }

  #share(note: AudienceNote): void {
    this.services.store.shareAudience(this.ledger.id, note);
  }

  #note(note: LastingNote): void {
    if (!this.#memory.take(note)) return;
    this.#herald.report(note);
    this.#share(note);
  }

  #listen(connection: Connection, { token, chat = false }: Request<'listen'>): AudienceNews {
    // A connection keeps its first token, so that it cannot be a whole crowd.
    const given = token && !isSeat(connection.data.pass.holder) ? fanOf(connection, token) : undefined;
    const listener = { connection, chat, fan: this.#listeners.of(connection)?.fan ?? given };
    this.#listeners.add(listener);
    if (listener.fan) this.#memory.arrive(listener.fan.id, this.services.clock.now());
    if (!this.#lookedUp) this.#lookUpFirstBlow();
    return this.#herald.greeting(listener);
  }

  #lookUpFirstBlow(): void {
    const { id, head } = this.ledger;
    this.#lookedUp = true;
    this.#firstBlow.lookUp(this.services.store, id, head.state).then(
      () => this.#herald.soon(),
      (error) => this.services.refusals.of(error, id),
    );
  }

  #react({ fan }: FanListener, { taps }: Request<'react'>): undefined {
    this.#spend(this.#quotas.reactions, fan.id);
    this.#herald.count(taps, 'here');
  }

  #pick(listener: FanListener, { side }: Request<'pick'>): AudienceNews | undefined {
    const { open, sides } = this.#picks();
    if (!open) refuse('picks-closed');
    if (!sides.some((each) => each.side === side)) refuse('malformed', { field: 'side' });
    const fan = listener.fan.id;
    const earlier = this.#memory.picks.get(fan);
    if (!earlier) this.#countPicker(listener.connection.data.address);
    this.#note({ type: 'pick', fan, side, seq: this.ledger.head.stored.seq, at: this.#timeAfter(earlier) });
    return this.#herald.ownNews(listener);
  }

  #countPicker(address: string): void {
    const { picks, pickersAt } = this.#memory;
    const pickers = pickersAt.get(address) ?? 0;
    const isSpent = this.services.config.rateLimit && pickers >= limits.picksPerAddress;
    if (isSpent || picks.size >= mostFans) refuse('too-many-picks');
    pickersAt.set(address, pickers + 1);
  }

  #say({ fan, connection }: FanListener, { name, text, ...request }: Request<'say'>): AudienceNews {
    if (!this.#isChatOpen()) refuse('audience-chat-off');
    const lines = this.#memory.lines.map(({ line }) => line);
    const id = digest(fan.id, request.id);
    const repeated = lines.find((line) => line.id === id);
    if (repeated) return { lines: [repeated] };
    if (this.#memory.mayBeMuted(fan, this.services.clock.now())) refuse('audience-wait');
    const { seats, fight } = this.#publicView;
    const namesOf = (named: { name: string }[]): string[] => named.map((each) => each.name);
    const others = lines.filter((line) => line.fan !== fan.id);
    checkNickname(name, namesOf(Object.values(seats)), namesOf([...inOrder(fight), ...others]));
    this.#spend(this.#quotas.lines, fan.id);
    this.#spend(this.#quotas.addressLines, connection.data.address);
    this.#spend(this.#quotas.tableLines);
    const line = { id, at: this.#timeAfter(lines.at(-1), this.#memory.mutes.get(fan.id)), fan: fan.id, name, text };
    this.#note({ type: 'line', line, device: fan.device });
    return { lines: [line] };
  }

  #mute(fan: FanId, muted: boolean): undefined {
    if (this.#memory.isMuted(fan) === muted) return;
    const earlier = this.#memory.mutes.get(fan);
    const { name, device } = earlier && !muted ? earlier : (this.#memory.writers.get(fan) ?? refuse('audience-gone'));
    this.#note({ type: 'mute', fan, name, device, muted, at: this.#timeAfter(earlier) });
  }
}
