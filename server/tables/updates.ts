import type { Patch } from 'immer';
import type { Update, Viewer } from '#shared/protocol/messages.ts';
import { type Entry, entryFor, isAddressedTo } from '#shared/table/journal.ts';
import { type Audience, audienceOf } from '#shared/table/views.ts';
import { Message } from '../socket/message.ts';
import { hasNews } from './history.ts';
import { ListEncoder } from './list-encoder.ts';

/** What one entry tells each viewer. Those who are told the same share one message. */
export class Updates {
  readonly #patches: Partial<Record<Audience, Patch[]>> = { gm: undefined, public: undefined };
  /** By audience, or by seat for a player to whom an event is addressed. */
  readonly #messages = new Map<string | undefined, Message | null>();
  readonly #patchJson = new ListEncoder();
  readonly #eventsJson = new ListEncoder();
  readonly #restJson: string;

  constructor(
    private readonly entry: Entry,
    private readonly patchFor: (audience: Audience) => Patch[],
  ) {
    const { seq, proof, action } = entry;
    this.#restJson = JSON.stringify({ seq, proof, action } satisfies Omit<Update, 'patch' | 'events'>).slice(1, -1);
  }

  /** Null when this viewer may see nothing of the entry. */
  for(viewer: Viewer): Message | null {
    const key = viewer.role === 'player' && isAddressedTo(this.entry, viewer) ? viewer.seat : audienceOf(viewer);
    let message = this.#messages.get(key);
    if (message === undefined) this.#messages.set(key, (message = this.#encode(viewer)));
    return message;
  }

  #encode(viewer: Viewer): Message | null {
    const audience = audienceOf(viewer);
    const patch = (this.#patches[audience] ??= this.patchFor(audience));
    const seen = entryFor(viewer, this.entry);
    if (patch.length === 0 && !hasNews(seen)) return null;
    const lists = `"patch":${this.#patchJson.encode(patch)},"events":${this.#eventsJson.encode(seen.events)}`;
    return Message.event('update', `{${this.#restJson},${lists}}`);
  }
}
