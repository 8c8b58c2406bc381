import type { Attachment } from 'svelte/attachments';
import { SvelteSet } from 'svelte/reactivity';

/** A list up to this long is drawn whole. */
const short = 24;

const idOf = (row: Element): string => row.getAttribute('data-row') ?? '';

/**
 * Says which rows of a long list are in sight or near it. The others can be a bare name, which a search or a screen
 * reader still finds, and which costs nothing to keep up to date. Such a row should be `--row-height` tall.
 */
export class NearRows {
  readonly #near = new SvelteSet<string>();
  readonly #isLong: boolean;
  #observer = $state.raw<IntersectionObserver>();

  constructor(length: () => number) {
    this.#isLong = $derived(length() > short);
  }

  /** Until the browser says what is in sight, the first rows are drawn, so that a list never opens bare. */
  has(id: string, index: number): boolean {
    return !this.#isLong || this.#near.has(id) || (index < short / 2 && this.#near.size === 0);
  }

  /** For the element that scrolls. A short list is watched too, so that it keeps what is in sight if it grows. */
  readonly scroller: Attachment = (root) => {
    const observer = new IntersectionObserver((rows) => rows.forEach((row) => this.#note(row)), {
      root,
      rootMargin: '300px 0px',
    });
    this.#observer = observer;
    return () => {
      observer.disconnect();
      this.#observer = undefined;
    };
  };

  /** For each row, which has its id in `data-row`. */
  readonly row: Attachment = (row) => {
    const observer = this.#observer;
    observer?.observe(row);
    return () => {
      observer?.unobserve(row);
      this.#near.delete(idOf(row));
    };
  };

  #note({ target, isIntersecting, boundingClientRect }: IntersectionObserverEntry): void {
    const id = idOf(target);
    if (isIntersecting) return void this.#near.add(id);
    // A row that has the focus stays, or the keyboard would lose its place.
    if (target.contains(document.activeElement) || !this.#near.delete(id)) return;
    if (target instanceof HTMLElement && boundingClientRect.height > 0)
      target.style.setProperty('--row-height', `${boundingClientRect.height}px`);
  }
}
