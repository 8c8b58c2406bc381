import type { CompendiumEdit } from '#shared/compendium/compendium.ts';
import { toastRefusal } from '#client/ui/toasts.svelte.ts';
import type { OnEdit } from './load.ts';

/** A form's edits on their way. A second tap meanwhile sends nothing. */
export class Sending {
  busy = $state(false);

  /** Resolves to whether all were accepted. It stops at a refusal, and puts that on screen. */
  async send(onedit: OnEdit, ...edits: CompendiumEdit[]): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    try {
      for (const edit of edits) {
        const answer = await onedit(edit);
        if (answer.ok) continue;
        if (answer.code !== 'withdrawn') toastRefusal(answer);
        return false;
      }
      return true;
    } finally {
      this.busy = false;
    }
  }
}
