// What Chromium does by itself, and these engines need help with.
import { expect } from 'vitest';
import { duel, punch } from '../server/support.ts';
import { firefox } from './firefox.ts';
import { engineTest, narrow, wide } from './person.ts';
import { webkit } from './webkit.ts';

for (const engine of [firefox, webkit]) {
  engineTest(
    engine,
    'the page fits, a text box grows, and a tap outside closes a dialog',
    async ({ server, arrive }) => {
      const { table, keys, ana, mira } = await duel(server);
      await ana.do(punch(ana, mira));
      const bia = await arrive(`/t/${table.id}#${keys.bia}`, narrow);
      await bia.press('Narre a defesa', 'textarea');
      expect(await bia.run(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);

      const box = () =>
        bia.run(() => {
          const { clientHeight = 0, scrollHeight = 0 } = document.querySelector('textarea') ?? {};
          return { height: clientHeight, hidden: scrollHeight - clientHeight };
        });
      const empty = await box();
      await bia.driver.type('rolo para longe '.repeat(8));
      await expect.poll(async () => (await box()).height).toBeGreaterThan(empty.height + 20);
      expect((await box()).hidden).toBeLessThanOrEqual(1);

      await bia.press('Menu');
      await expect.poll(() => bia.has('dialog[open]')).toBe(true);
      // The first taps come too soon, and are taken for the one that opened it.
      await expect.poll(() => bia.driver.click(4, 4).then(() => bia.has('dialog'))).toBe(false);
    },
  );
}

engineTest(webkit, 'the turn sound uses a context that a tap started', async ({ server, arrive }) => {
  const { table, keys, ana, mira } = await duel(server);
  const bia = await arrive(`/t/${table.id}#${keys.bia}`, narrow);
  await bia.run(() => {
    const heard: unknown[] = [];
    Object.assign(window, { heard });
    // A machine without a sound device never reports a context as running.
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        heard.push(window.event?.isTrusted && window.event.type);
      }
    };
    OscillatorNode.prototype.stop = () => void heard.push('tone');
  });
  await bia.press('Mesa', 'nav button');
  await ana.do(punch(ana, mira));
  await expect.poll(() => bia.run(() => Reflect.get(window, 'heard'))).toEqual(['click', 'tone', 'tone']);
});

engineTest(webkit, 'a bar of 10 boxes draws 10, at a width that does not divide', async ({ server, arrive }) => {
  const { table, keys } = await duel(server);
  const gm = await arrive(`/t/${table.id}#${keys.gm}`, wide);
  await expect.poll(() => gm.has('.boxed')).toBe(true);
  await gm.run(() => {
    const bar = document.querySelector<HTMLElement>('.boxed');
    bar?.setAttribute('style', '--boxes: 10; width: 119px; background: #f0f');
    bar?.firstElementChild?.remove();
  });
  const boxesIn = (row: number[]) => row.filter((colour, x) => colour === 0xff00ff && row[x - 1] !== colour).length;
  await expect.poll(() => Math.max(...gm.driver.pixels().map(boxesIn))).toBe(10);
});
