import { expect } from 'vitest';
import { browserTest, button, dialog, phone } from '../support/browser.ts';
import { actions, closeDialog, forgetLostConnections, linksOf, stage } from './group.ts';
import { inspect } from './inspect.ts';

function countRequests() {
  const persist = async () => void (sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1);
  Object.defineProperty(navigator, 'storage', { value: { persist } });
}

browserTest(
  'a new player’s browser is asked once to keep the seat, and they are offered its link',
  async ({ server, origin, visit }) => {
    const table = await server.createTable();
    const ana = await visit('about:blank', phone);
    const asked = () => ana.evaluate(() => sessionStorage.asked);
    await ana.addInitScript(countRequests);
    await ana.goto(`${origin}/t/${table.id}#${table.keys.player}`);
    await ana.getByLabel('Seu nome').fill('Ana');
    expect(await asked()).toBeUndefined();
    await button(ana, 'Entrar na mesa').click();
    await actions(ana).getByText('Guarde o seu link').waitFor();
    await inspect(ana, 'keep-link');

    await button(actions(ana), 'Guardar').click();
    const link = await dialog(ana).getByRole('textbox').inputValue();
    await closeDialog(ana);
    await ana.reload();
    await stage(ana).waitFor();
    expect([await asked(), await ana.getByText('Guarde o seu link').count()]).toEqual(['1', 0]);

    const { you, view } = await server.connect(table, new URL(link).hash.slice(1));
    expect([you.role, view.seats[you.seat].name]).toEqual(['player', 'Ana']);
  },
);

browserTest('the offer stands if a lost network kept the link from showing', async ({ server, visit, errors }) => {
  const table = await server.createTable();
  const ana = await visit(`/t/${table.id}#${await server.join(table, 'Ana')}`, phone);
  await ana.route('**/PersonalLinkDialog*', (route) => route.abort());
  await button(actions(ana), 'Guardar').click();
  await ana.getByText('Esta parte não carregou').waitFor();
  expect(await actions(ana).getByText('Guarde o seu link').count()).toBe(1);
  forgetLostConnections(errors);
});

browserTest('half a surrogate pair in a table’s name leaves the invitations whole', async ({ server, visit }) => {
  const table = await server.createTable({ name: 'Arena \ud83d' });
  const gm = await visit(`/t/${table.id}#${table.keys.gm}`);
  expect((await linksOf(gm)).player).toContain(table.keys.player);
});
