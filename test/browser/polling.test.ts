import { expect } from 'vitest';
import { punch } from '../server/support.ts';
import { browserTest, button, phone } from '../support/browser.ts';
import { actions, forgetLostConnections, openDuel } from './group.ts';
import { startProxy } from './proxy.ts';

browserTest('behind a network that silently drops WebSockets, a player plays by polling', async (stagehand) => {
  const { table, keys, ana, mira } = await openDuel(stagehand);
  const proxy = await startProxy(stagehand.server.url, { dropsWebSockets: true });
  const bia = await stagehand.visit(`${proxy.url}/t/${table.id}#${keys.bia}`, phone);
  await bia.getByRole('navigation').waitFor();
  await ana.do(punch(ana, mira));
  await button(actions(bia), /^Absorver/).click();
  expect(await ana.event('defended')).toMatchObject({ who: { name: 'Mira' } });
  expect(proxy.webSockets.length).toBeGreaterThan(0);
  forgetLostConnections(stagehand.errors);
});
