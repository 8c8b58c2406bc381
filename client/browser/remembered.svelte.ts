import { type Slot, slot, type SlotOptions } from './storage.ts';

/** Reactive state that survives a reload: a draft, a preference, the last attack. */
export class Remembered<T> {
  #slot: Slot<T>;
  #initial: T;
  #value: T;

  constructor(name: string, initial: T, options?: SlotOptions) {
    this.#slot = slot(name, initial, options);
    this.#initial = initial;
    this.#value = $state.raw(this.#slot.read());
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    if (value === this.#initial) this.#slot.clear();
    else this.#slot.write(value);
  }

  /** Takes over what another tab has stored. */
  readAgain(): void {
    this.#value = this.#slot.read();
  }

  /** Another tab may have stored its own draft over this one. */
  storeAgain(): void {
    if (this.#value !== this.#initial) this.#slot.write(this.#value);
  }

  /** For a draft that was sent. Whatever has been typed since stays. */
  forgetIf(sent: T): void {
    if (this.#value === sent) this.forget();
  }

  forget(): void {
    this.value = this.#initial;
  }
}
