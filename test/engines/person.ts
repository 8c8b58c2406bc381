// Someone at a browser that has no locators: they find a control by its words, and use a real pointer and keys.
import { expect, test } from 'vitest';
import { countCommandIds } from '../support/browser.ts';
import { type SpawnedServer, spawnServer } from '../support/server.ts';
import type { Driver, Engine, Size } from './driver.ts';

/** The narrowest that WebKit's window gets. */
export const narrow = { width: 450, height: 800 };
export const wide = { width: 1300, height: 850 };

/** Runs in the page. Neither driver reports the console. */
function collectErrors() {
  const errors: string[] = [];
  Object.assign(window, { errors });
  console.error = (...parts) => void errors.push(parts.join(' '));
  // A resize that is put off to the next frame is reported as an error, and is none.
  addEventListener('error', ({ message }) => message.startsWith('ResizeObserver loop') || errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => errors.push(violatedDirective));
}

/** Runs in the page. The middle of a control that a click would reach now. */
function aimAt(selector: string, words: string) {
  const control = [...document.querySelectorAll(selector)].find(
    (each) =>
      (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(words) &&
      each.getClientRects().length > 0,
  );
  if (!control || control.matches(':disabled, [aria-disabled=true], [data-held]')) return null;
  control.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  if (!control.contains(document.elementFromPoint(x, y))) return null;
  const aim = { x, y, hit: false };
  Object.assign(window, { aim });
  control.addEventListener('click', () => (aim.hit = true), { once: true });
  return aim;
}

export class Person<D extends Driver = Driver> {
  constructor(readonly driver: D) {}

  run<A extends unknown[], R>(script: (...args: A) => R, ...args: A) {
    return this.driver.evaluate(`(${script})(...${JSON.stringify(args)})`) as Promise<R>;
  }

  /** In Portuguese, whatever the system's language. */
  async visit(address: string) {
    await this.driver.open(new URL('/', address).href);
    await this.run(() => localStorage.setItem('rodada:locale', JSON.stringify({ format: 1, value: 'pt-BR' })));
    await this.driver.open(address);
    await this.run(collectErrors);
  }

  errors() {
    return this.run(() => Reflect.get(window, 'errors'));
  }

  has(selector: string) {
    return this.run((selector) => document.querySelector(selector) !== null, selector);
  }

  text(selector: string) {
    return this.run(
      (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent).join(' '),
      selector,
    );
  }

  async reads(selector: string, words: string | RegExp) {
    await expect.poll(() => this.text(selector)).toMatch(words);
  }

  /** Clicks again only if the control moved away before the click arrived. */
  async press(words: string, selector = 'button') {
    const tryOnce = async () => {
      const aim = await this.run(aimAt, selector, words);
      if (!aim) return false;
      await this.driver.click(aim.x, aim.y);
      return this.run(() => Reflect.get(window, 'aim').hit);
    };
    await expect.poll(tryOnce, { message: `pressing "${words}" (${selector})` }).toBe(true);
  }
}

interface Scene<D extends Driver> {
  server: SpawnedServer;
  arrive(address: string, size: Size): Promise<Person<D>>;
}

export function engineTest<D extends Driver>(
  engine: Engine<D>,
  name: string,
  play: (scene: Scene<D>) => Promise<void>,
) {
  test(`${engine.name}: ${name}`, async ({ skip }) => {
    if (engine.missing) {
      const advice = `No ${engine.name} found: apt install ${engine.missing}`;
      if (process.env.CI === 'true') throw new Error(advice);
      console.warn(advice);
      skip(advice);
    }
    const server = await spawnServer({ diceSeed: `${process.env.RODADA_SEED ?? 1}:${name}` });
    const people: Person[] = [];
    async function arrive(address: string, size: Size) {
      const person = new Person(await engine.launch(size));
      people.push(person);
      await person.visit(new URL(address, server.url).href);
      await person.run(countCommandIds, people.length);
      return person;
    }
    await play({ server, arrive });
    for (const person of people) expect(await person.errors()).toEqual([]);
  });
}
