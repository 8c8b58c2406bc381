// The one browser test that `npm test` runs. `npm run test:browser` runs the others.
import { expect } from 'vitest';
import { browserTest, button, laptop, screenshot } from '../support/browser.ts';
import {
  actions,
  attack,
  canPress,
  expectSameExchange,
  expectVictory,
  gather,
  log,
  playToTheEnd,
  waiting,
} from './group.ts';

browserTest('a GM, two players and a spectator play a Sons of Freedom duel to its end', async (stagehand) => {
  const group = await gather(stagehand, 'Sons of Freedom', ['Kael', 'Iris']);
  const { gm, players, watcher, links } = group;
  const everyone = [gm, players.Kael, players.Iris, await stagehand.visit(links.spectator, laptop)];
  expect(everyone.map((page) => new URL(page.url()).hash).slice(0, 3)).toEqual(['', '', '']);

  await button(gm, 'Rolar iniciativa e começar').click();
  await playToTheEnd(
    group,
    async (page, kind) => {
      expect(page).not.toBe(gm);
      await waiting(page, 'Sua vez');
      if (kind === 'turn')
        return (await canPress(page, 'Atacar')) ? attack(page) : button(actions(page), 'Passar').click();
      const absorb = button(actions(page), /^Absorver/);
      expect(await absorb.innerText()).toMatch(/\d+%[^]*RES[^]*(Precisa de \d|resultado basta)/);
      await absorb.click();
    },
    () => expectSameExchange(everyone, watcher),
  );

  await expectVictory(everyone, watcher);
  expect(await log(gm).innerText()).toMatch(/Ataque \d+ = d6 \(\d\) \+\d FOR/);
  await screenshot(gm, 'd6-end-laptop');
  await screenshot(players.Iris, 'd6-end-phone');
});
