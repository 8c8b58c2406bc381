import { readAddress } from './address.ts';

const depthInHistory = (): number => Number(history.state?.depth) || 0;
const page = (): string => location.pathname + location.hash;

/** Where the browser is: a page, and the layers over it, such as dialogs. Each layer has a history entry, so Back closes it. */
class Route {
  table = $state<string>();
  community = $state<string>();
  /** With its `?`. */
  query = $state('');
  /** Rises with every navigation, so that opening another link to the same table starts afresh. */
  visit = $state(0);

  #page = '';
  /** What closes each layer, from the bottom up. */
  #layers: (() => void)[] = [];
  /** A step back was asked for here, and the history must be left alone until it has happened. */
  #steppingBack = false;
  /** The move to make once it has. */
  #deferred: (() => void) | undefined;

  constructor() {
    this.#arrive();
  }

  go(address: string): void {
    // The dialog that led here has just closed, and its step back would leave the new page again.
    if (this.#steppingBack) return void (this.#deferred = () => this.go(address));
    // The entry of a dialog that led here is of no more use.
    if (depthInHistory() > 0) return this.replace(address);
    history.pushState(null, '', address);
    this.#arrive();
  }

  replace(address: string): void {
    if (this.#steppingBack) return void (this.#deferred = () => this.replace(address));
    history.replaceState(null, '', address);
    this.#arrive();
  }

  /** Turns to another part of the same page, as a step that Back undoes. Any layers close. */
  turn(query: string): void {
    if (this.#steppingBack) return void (this.#deferred = () => this.turn(query));
    const address = location.pathname + query + location.hash;
    if (depthInHistory() > 0 || query === this.query) history.replaceState(null, '', address);
    else history.pushState(null, '', address);
    this.query = query;
    for (const close of this.#layers.splice(0).reverse()) close();
  }

  /** Takes the key out of the address. */
  hideKey(): void {
    history.replaceState(history.state, '', location.pathname + location.search);
    this.#page = page();
  }

  /** Keeps this after the `?`, whichever layers are open. */
  setQuery(query: string): void {
    this.query = query;
    this.tidyHistory();
  }

  /** Returns what to call once the layer has closed. */
  addLayer(close: () => void): () => void {
    const layer = (): void => close();
    this.#layers.push(layer);
    this.tidyHistory();
    return () => {
      this.#layers = this.#layers.filter((other) => other !== layer);
      this.tidyHistory();
    };
  }

  /** Gives the history one entry for each layer. It waits a moment, since one layer often closes as another opens. */
  tidyHistory(): void {
    queueMicrotask(() => {
      if (this.#steppingBack) return;
      const address = location.pathname + this.query + location.hash;
      try {
        if (location.search !== this.query) history.replaceState(history.state, '', address);
        while (depthInHistory() < this.#layers.length) history.pushState({ depth: depthInHistory() + 1 }, '', address);
      } catch {
        // Safari refuses more than a hundred changes in a few seconds, as when a replay is scrubbed.
      }
      this.#steppingBack = depthInHistory() > this.#layers.length;
      if (this.#steppingBack) history.go(this.#layers.length - depthInHistory());
    });
  }

  /** Call it when the browser has moved through its history. */
  moved(): void {
    const [asked, deferred] = [this.#steppingBack, this.#deferred];
    this.#steppingBack = false;
    this.#deferred = undefined;
    if (deferred) return deferred();
    if (page() !== this.#page) return this.#arrive();
    // A table's query is where its replay stands, which Back must not move.
    if (this.community) this.query = location.search;
    if (!asked) for (const close of this.#layers.splice(depthInHistory()).reverse()) close();
    this.tidyHistory();
  }

  #arrive(): void {
    const address = readAddress(location);
    if (address) history.replaceState(history.state, '', address.clean);
    this.#page = page();
    this.query = location.search;
    this.#layers = [];
    this.table = address?.table;
    this.community = address?.community;
    this.visit += 1;
  }
}

export const route = new Route();
