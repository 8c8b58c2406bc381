import type { Patch } from 'immer';
import type { Update, Viewer } from '#shared/protocol/messages.ts';
import { type Entry, entryFor, isAddressedTo } from '#shared/table/journal.ts';
import { type Audience, audienceOf } from '#shared/table/views.ts';
import { Message } from '../socket/message.ts';
import { hasNews } from './history.ts';

/** What one entry tells each viewer. Those who are told the same share one message. */
export class Updates {
  readonly #patches: Partial<Record<Audience, Patch[]>> = { gm: undefined, public: undefined };
  /** By audience, or by seat for a player to whom an event is addressed. */
  readonly #messages = new Map<string | undefined, Message | null>();

  constructor(
    private readonly entry: Entry,
    private readonly patchFor: (audience: Audience) => Patch[],
  ) {}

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
    const { seq, events, proof, action } = entryFor(viewer, this.entry);
    const update: Update = { seq, patch, events, proof, action };
    return patch.length > 0 || hasNews(update) ? new Message('update', JSON.stringify(update)) : null;
  }
}
