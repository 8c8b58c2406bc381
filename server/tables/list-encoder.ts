import { sameJson } from '#shared/table/diff.ts';

/** Encodes lists that mostly begin with the one before, as the GMs' patch does with everyone else's. */
export class ListEncoder {
  #items: unknown[] = [];
  #json = '[]';

  encode(items: unknown[]): string {
    const known = this.#items.length;
    if (known === 0 || !sameJson(items.slice(0, known), this.#items)) {
      this.#items = items;
      return (this.#json = JSON.stringify(items));
    }
    if (items.length === known) return this.#json;
    return `${this.#json.slice(0, -1)},${JSON.stringify(items.slice(known)).slice(1)}`;
  }
}
