import { type Refusal, refusal } from '#shared/base/refusal.ts';
import type { FightList, PastFight, ReplayPage } from '#shared/protocol/messages.ts';
import type { LogEntry } from '#shared/table/journal.ts';
import type { TableView } from '#shared/table/views.ts';
import { api, type Reply } from '#client/connection/api.ts';
import type { Connection } from '#client/connection/connection.svelte.ts';
import { updated } from '#client/connection/updated.ts';

/** An entry, and the view that it left. Views share whatever did not change between them. */
export interface Frame extends LogEntry {
  view: TableView;
}

export const listFights = ({ id, key }: Connection, query: string): Promise<Reply<FightList>> =>
  api(`/${id}/fights?${query}`, { key });

function framesOf({ view: first, steps }: ReplayPage): Frame[] {
  let view = first;
  return steps.map(({ patch, ...entry }) => ({ ...entry, view: (view = updated(view, patch)) }));
}

/** One fight as this viewer may see it, from its start to wherever it has got. */
export class Reel {
  fight = $state.raw<PastFight>();
  frames = $state.raw<Frame[]>([]);
  /** Unbroken, which the frames are not if the GM went on to another fight and came back by undoing. */
  log = $state.raw<LogEntry[]>([]);
  failure = $state.raw<Refusal>();
  readonly #connection: Connection;
  #dropped = false;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Loads the fight that entry `at` belongs to. */
  async load(at: number): Promise<void> {
    this.failure = undefined;
    const found = await listFights(this.#connection, `before=${at + 1}&limit=1`);
    const fight = found.ok ? found.value.fights[0] : undefined;
    if (!fight) return void (this.failure = found.ok ? refusal('no-such-moment') : found);

    const { id, key } = this.#connection;
    const frames: Frame[] = [];
    const bound = fight.before === null ? '' : `&before=${fight.before}`;
    for (let after: number | null = fight.began - 1; after !== null && !this.#dropped;) {
      const page: Reply<ReplayPage> = await api(`/${id}/replay?after=${after}${bound}`, { key });
      if (!page.ok) return void (this.failure = page);
      frames.push(...framesOf(page.value));
      after = page.value.next;
    }
    this.log = frames;
    // The rest is the next fight's preparation, or a start that was undone.
    const own = frames.filter(({ view }) => view.fight.began === fight.began);
    // Undoing that preparation comes back to this fight, but is no part of it.
    const later = frames.filter(({ view }) => view.fight.began !== fight.began).map(({ seq }) => seq);
    this.frames = own.filter(
      ({ events }) => !events.some((each) => each.type === 'undone' && later.includes(each.action)),
    );
    this.fight = fight;
  }

  drop(): void {
    this.#dropped = true;
  }
}
