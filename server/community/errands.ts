// Deliveries between a community and its tables. Each may be made twice, and none expires.
import { refusalIn } from '#shared/base/refusal.ts';
import type { Errand, Sitter } from '#shared/community/effects.ts';
import { takeReport } from '#shared/community/results.ts';
import { seatOfMember } from '#shared/table/commands/duel.ts';
import { tableCreation } from '#shared/table/create.ts';
import { seatIdAt } from '#shared/table/state.ts';
import { inBackground } from '../fairness.ts';
import type { Outcome, Sender } from '../outbox/courier.ts';
import { hasFault } from '../store/store.ts';
import type { ReportLetter } from '../tables/aftermath.ts';
import { hashKey, mintKey, newKey } from '../tables/keys.ts';
import type { Tables } from '../tables/tables.ts';
import type { TableServices } from '../tables/types.ts';
import type { Communities } from './communities.ts';
import { shareDevices } from './devices.ts';

type Needs = TableServices & { tables: Tables; communities: Communities };

/** One community's errands. */
class Errands {
  constructor(
    private readonly services: Needs,
    private readonly id: string,
  ) {}

  async run(errand: Errand, signal: AbortSignal): Promise<void> {
    if (errand.type === 'make') return this.#make(errand);
    if (errand.type === 'dissolve') return this.#dissolve(signal);
    if (errand.type === 'rekey')
      return void (await Promise.all(errand.tables.map((table) => this.#rekey(table, errand))));
    if (errand.type === 'rewatch')
      return void (await Promise.all(errand.keys.map(({ table, watch }) => this.#rewatch(table, watch))));
    const { tables } = this.services;
    if (!(await this.#isOurs(errand.table))) return;
    if (errand.type === 'delete') return tables.delete(errand.table);
    if (errand.type === 'seat') return this.#seat(errand.table, errand.sitter);
    const host = await tables.open(errand.table, false);
    if (errand.type === 'callOff')
      return host.obey(({ duel }) => (duel?.result?.calledOff ? undefined : { command: { type: 'callOff' } }));
    if (errand.type === 'correct') {
      const { side } = errand;
      return host.obey(({ duel }) =>
        duel?.result?.awarded === side ? undefined : { command: { type: 'correctResult', side } },
      );
    }
    const { member } = errand;
    return host.obey((state) => (seatOfMember(state, member) ? { command: { type: 'dismiss', member } } : undefined));
  }

  async #isOurs(table: string): Promise<boolean> {
    return (await this.services.communities.store.homeOf(table)) === this.id;
  }

  async #make({ table, watch, request, isDuel, sitters }: Errand & { type: 'make' }): Promise<void> {
    const { tables, communities, clock } = this.services;
    if (!(await this.#isOurs(table))) {
      const reader = communities.store.reader(this.id);
      const [[root], [house]] = await Promise.all([
        reader.get('root', ['root']),
        reader.get('compendium', ['compendium']),
      ]);
      const given = { home: { id: this.id, name: root?.name ?? '' }, ...(isDuel && { duel: { missed: {} } }) };
      const entry = await inBackground(
        this.id,
        tableCreation({ ...request, compendium: house?.content }, clock.now(), given),
      );
      await tables.createAtHome(table, this.id, entry, watch);
    }
    for (const sitter of sitters) await this.#seat(table, sitter);
    const host = await tables.open(table, false);
    await host.obey(({ duel, fight }) =>
      duel && !duel.result && fight.phase === 'setup' ? { command: { type: 'startDuel' } } : undefined,
    );
  }

  /** The seat's key is the member's own, and so are its devices. */
  async #seat(table: string, { hash, ...sitter }: Sitter): Promise<void> {
    const { tables, store } = this.services;
    const host = await tables.open(table, false);
    const held = await store.holderOf(table, hash);
    await host.obey((state, seq) => {
      if (held && state.seats[held]?.role === sitter.role) return undefined;
      const holder = seatOfMember(state, sitter.member) ?? seatIdAt(seq);
      return { command: { type: 'admit', ...sitter }, newKey: { holder, hash, readable: null } };
    });
    await shareDevices(this.services, this.id, sitter.member, hash, table);
  }

  async #rekey(table: string, { from, to = hashKey(newKey()) }: Errand & { type: 'rekey' }): Promise<void> {
    const { store } = this.services;
    const holder = (await this.#isOurs(table)) && (await store.holderOf(table, from));
    if (!holder) return;
    await store.putKey(table, { holder, hash: to, readable: null });
    // This closes the connections that came with the old key.
    await store.amend(table);
  }

  async #rewatch(table: string, watch: string): Promise<void> {
    const { store } = this.services;
    if (!(await this.#isOurs(table))) return;
    await store.putKey(table, mintKey('spectator', watch).stored);
    await store.amend(table);
  }

  /** If its time runs out, it throws, and goes on at the next attempt. */
  async #dissolve(signal: AbortSignal): Promise<void> {
    const { tables, communities, store, log } = this.services;
    for (let left = true; left; signal.throwIfAborted()) {
      const some = await communities.store.someTables(this.id);
      for (const table of some) await tables.delete(table);
      left = some.length > 0 || (await communities.store.eraseSome(this.id));
    }
    // This clears what any owner has beside a journal, and gives the space back.
    await store.remove(this.id);
    log.info({ community: this.id }, 'community deleted');
  }
}

/** A refusal or a damaged table would fail for ever, and hold up the queue. Any other fault is tried again. */
async function outcomeOf({ log }: Needs, owner: string, work: Promise<unknown>): Promise<Outcome> {
  try {
    await work;
  } catch (error) {
    const code = refusalIn(error)?.code;
    if (code === 'retry' || (error instanceof Error && error.name === 'AbortError')) return {};
    if (!code && !hasFault(error, 'damaged') && !hasFault(error, 'missing')) throw error;
    log.warn({ owner, code, error: code ? undefined : error }, 'a delivery inside Rodada was dropped');
  }
  return 'done';
}

export const errandSender =
  (services: Needs): Sender =>
  ({ owner, body }, signal) =>
    outcomeOf(services, owner, new Errands(services, owner).run(body as Errand, signal));

export const reportSender =
  (services: Needs): Sender =>
  ({ owner, body }) => {
    const { community, report } = body as ReportLetter;
    const work = services.communities.change(
      community,
      async (draft) => draft.root.closed ?? takeReport(draft, owner, report),
    );
    return outcomeOf(services, owner, work);
  };
