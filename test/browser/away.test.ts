import type { Page, Route, Worker } from 'playwright-core';
import { expect } from 'vitest';
import { pass, standIns } from '../outbox/support.ts';
import { duel, sturdy } from '../server/support.ts';
import { browserTest, button, dialog, laptop, phone } from '../support/browser.ts';
import { centreOf, closeDialog, forgetLostConnections, openAlerts, openDuel, stage, waiting } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';
import { subscribeAs } from './push.ts';

const forum = { timer: 86_400, timerRuns: 'always' };
const allowed = { ...smallPhone, permissions: ['notifications'], timezoneId: 'America/Sao_Paulo' };

const hide = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

const shown = (page: Page) =>
  page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => `${title}|${body}`),
  );

/** Listing notifications while one is on its way can make Chromium forget it, so a test first waits for it here. */
async function untilShown(scope: Pick<Worker, 'evaluate'>, cause: () => Promise<unknown>) {
  await scope.evaluate(`void (self.nextShown = new Promise((resolve) => {
    const { prototype } = ServiceWorkerRegistration;
    const show = prototype.showNotification;
    prototype.showNotification = function (...given) {
      prototype.showNotification = show;
      resolve(show.apply(this, given));
      return self.nextShown;
    };
  }))`);
  await cause();
  await scope.evaluate('self.nextShown');
}

browserTest(
  'push is offered at a slow table, reaches the real service worker, and a tap opens that seat',
  async ({ server, visit }, { push }) => {
    const { table, path, keys, ana, bia } = await duel(server, forum);
    const subscription = push.subscribe('phone', (await server.get(`${path}/alerts`, keys.bia)).body.pushKey);
    // This browser is also the GM's, whose key a plain visit would prefer.
    const address = `${server.url}/t/${table.id}`;
    const page = await visit(`${address}#${keys.gm}`, allowed);
    await stage(page).waitFor();
    await page.context().addInitScript(subscribeAs, subscription);
    await page.goto(server.url);
    await page.goto(`${address}#${keys.bia}`);
    await page.getByText('Quer saber quando for a sua vez').waitFor();
    await inspect(page, 'push-offer');
    await button(page, 'Avise-me').click();
    await page.getByText('este aparelho vai avisar').waitFor();

    bia.close();
    await hide(page, true);
    await openAlerts(page);
    await dialog(page).getByText('mesmo com o Rodada fechado').waitFor();
    await inspect(page, 'alerts');
    await ana.do(pass(ana));
    await push.until(({ taken }) => taken.length);

    const devtools = await page.context().newCDPSession(page);
    const registered = new Promise<string>((resolve) =>
      devtools.on(
        'ServiceWorker.workerRegistrationUpdated',
        ({ registrations: [first] }) => first && resolve(first.registrationId),
      ),
    );
    await devtools.send('ServiceWorker.enable');
    const deliver = async (notice: object) =>
      devtools.send('ServiceWorker.deliverPushMessage', {
        origin: server.url,
        registrationId: await registered,
        data: JSON.stringify(notice),
      });
    const [{ notice }] = push.taken;
    const [worker] = page.context().serviceWorkers();
    await untilShown(worker, () => deliver({ ...notice, title: 'Older' }));
    await expect.poll(() => shown(page)).toEqual([expect.stringMatching(/^Older/)]);
    await untilShown(worker, () => deliver(notice));
    const hour = new Date(ana.view.clock?.deadline ?? 0).toLocaleTimeString('pt-BR', {
      timeZone: allowed.timezoneId,
      timeStyle: 'short',
    });
    await expect.poll(() => shown(page)).toEqual([expect.stringMatching(`^Sua vez\\|Arena\nPrazo: .* ${hour}$`)]);
    await expect.poll(() => page.getByRole('timer').innerText()).toMatch(new RegExp(`^até .* ${hour}$`));

    // No test can tap the system's own notification, so the worker is given the event.
    await page.goto(server.url);
    const opened = await worker.evaluate(`(async () => {
      const [notification] = await registration.getNotifications();
      ExtendableEvent.prototype.waitUntil = () => undefined;
      return new Promise((resolve) => {
        clients.openWindow = resolve;
        dispatchEvent(new NotificationEvent('notificationclick', { notification }));
      });
    })()`);
    const tab = await page.context().newPage();
    await tab.goto(server.url + opened);
    await waiting(tab, /Sua vez.*Mira/);
    await openAlerts(tab);
    expect([tab.url(), await button(tab, 'Ajustes da mesa').count()]).toEqual([address, 0]);

    await dialog(tab).getByText('mesmo com o Rodada fechado').waitFor();
    const dropped = tab.waitForResponse((response) => response.request().method() === 'DELETE');
    await dialog(tab)
      .getByRole('switch', { name: /^Avisar/ })
      .click();
    expect((await dropped).status()).toBe(204);
  },
  standIns,
);

browserTest(
  'the switch ends off after a second tap or in another tab, and says when it waits for a connection',
  async ({ server, visit, errors }, { push }) => {
    const { table, path, keys } = await duel(server, forum);
    const page = await visit('about:blank', allowed);
    const context = page.context();
    await context.addInitScript(subscribeAs, push.subscribe('phone', ''));
    const other = await context.newPage();
    for (const tab of [page, other]) {
      await tab.goto(`${server.url}/t/${table.id}#${keys.bia}`);
      await openAlerts(tab);
      await dialog(tab).getByText('O mestre pode ligar').waitFor();
    }
    const toggle = (tab: Page, checked: boolean) => dialog(tab).getByRole('switch', { name: /^Avisar/, checked });
    const asked: string[] = [];
    page.on('request', (request) => request.url().endsWith('/push') && asked.push(request.method()));

    const slow = new Promise<Route>((resolve) => page.route(`**${path}/alerts`, resolve, { times: 1 }));
    await toggle(page, false).click();
    const request = await slow;
    await toggle(other, true).waitFor();
    await toggle(page, true).click();
    await toggle(other, false).waitFor();
    await request.continue();
    await expect.poll(() => asked).toEqual(['PUT', 'DELETE']);

    await other.close();
    await context.setOffline(true);
    await toggle(page, false).click();
    await dialog(page).getByText('ainda não recebeu o pedido').waitFor();
    await context.setOffline(false);
    await dialog(page).getByText('mesmo com o Rodada fechado').waitFor();
    await context.setOffline(true);
    await dialog(page).getByText('mesmo com o Rodada fechado').waitFor({ state: 'detached' });
    expect(await dialog(page).getByText('ainda não recebeu o pedido').count()).toBe(0);
    forgetLostConnections(errors);
  },
  standIns,
);

browserTest(
  'with push on, a tab in the background still says who is next',
  async ({ server, visit }, { push }) => {
    const { table, keys, gm, ana } = await duel(server, forum);
    await gm.do({ type: 'addFighters', place: 'next', fighters: [{ name: 'Brute', side: 'B', sheet: sturdy }] });
    const page = await visit('about:blank', { ...allowed, locale: 'en-US' });
    await page.addInitScript(subscribeAs, push.subscribe('phone', ''));
    await page.goto(`${server.url}/t/${table.id}#${keys.bia}`);
    await button(page, 'Tell me').click();
    await page.getByText('this device will tell you').waitFor();
    // The date takes two lines of 16 px.
    expect((await page.getByRole('timer').boundingBox())?.height).toBeLessThan(40);
    await hide(page, true);
    await untilShown(page, () => ana.do(pass(ana)));
    await expect.poll(() => shown(page)).toEqual(['You are next|Arena']);
  },
  standIns,
);

browserTest('a scene says that the table is paused, as missed tests can leave it', async (stagehand) => {
  const { open, gm } = await openDuel(stagehand, forum);
  await gm.do({ type: 'endFight' });
  await gm.do({ type: 'nextFight', keepDamage: false });
  await gm.do({ type: 'setScene', title: 'Docks' });
  await gm.do({ type: 'pause', paused: true });
  await waiting(await open('ana', smallPhone), /paus/i);
});

browserTest(
  'a GM links a channel and sees it fail, and a player asks to be mentioned',
  async (stagehand, { discord }) => {
    const { open, ana, bia } = await openDuel(stagehand, forum);
    const [gm, player] = [await open('gm', laptop), await open('bia', smallPhone)];
    await openAlerts(gm);
    await dialog(gm).getByLabel('Endereço do webhook').fill('https://example.org/hook');
    await button(dialog(gm), 'Ligar').click();
    await gm.getByText('não é o endereço de um webhook').waitFor();
    const box = await centreOf(dialog(gm).getByLabel('Endereço do webhook'));
    expect((await centreOf(button(dialog(gm), 'Ligar'))).y).toBeCloseTo(box.y, 0);
    await dialog(gm).getByLabel('Endereço do webhook').fill(discord.webhook());
    await inspect(gm, 'discord-link');
    await button(dialog(gm), 'Ligar').click();
    await dialog(gm).getByText('Um canal recebe cada lance').waitFor();
    await closeDialog(gm);
    await closeDialog(gm);

    await openAlerts(player);
    await dialog(player).getByText('só dão notificações em endereços https').waitFor();
    await dialog(player).getByLabel('Seu ID do Discord').fill('222222222222222222');
    await button(dialog(player), 'Salvar').click();
    await player.getByText('Você será mencionado').waitFor();
    await inspect(player, 'discord-player');
    await ana.do(pass(ana));
    await discord.until(({ taken }) => taken.length === 2);
    expect(discord.taken[1]).toMatchObject({
      content: expect.stringMatching(/Vez de \*\*Mira.*<t:\d+:f>/),
      pinged: ['222222222222222222'],
    });

    discord.always = { status: 404 };
    await bia.do(pass(bia));
    await button(gm, 'Ver o motivo').waitFor();
    await inspect(gm, 'discord-fails');
    await button(gm, 'Ver o motivo').click();
    await dialog(gm).getByText('O Discord não conhece mais este webhook').waitFor();
    await button(dialog(gm), 'Desligar o canal').click();
    await button(gm.getByRole('dialog', { name: 'Desligar o canal' }), 'Desligar o canal').click();
    await button(gm, 'Ver o motivo').waitFor({ state: 'detached' });
    forgetLostConnections(stagehand.errors);
  },
  standIns,
);

browserTest('an iPhone is led to the home screen, and that app gets the seat', async ({ server, visit }) => {
  const { table, keys } = await duel(server, forum);
  const link = `${server.url}/t/${table.id}#${keys.bia}`;
  const iphone = { ...phone, userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X)' };
  const safari = await visit(server.url, iphone);
  await safari.addInitScript(() => Reflect.deleteProperty(window, 'Notification'));
  await safari.goto(link);
  await button(safari, 'Avise-me').click();
  await safari.getByRole('link', { name: 'Pôr na Tela de Início' }).click();
  await safari.getByText('Adicionar à Tela de Início').waitFor();
  await inspect(safari, 'install');
  const { manifest } = await (await safari.context().newCDPSession(safari)).send('Page.getAppManifest');
  expect([manifest.startUrl, manifest.display]).toEqual([link.replace('#', '?install#'), 'kStandalone']);
  await safari.getByRole('link', { name: 'Voltar à mesa' }).click();
  await stage(safari).waitFor();

  async function openApp(address: string) {
    const app = await visit('about:blank', iphone);
    await app.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await app.goto(address);
    return app;
  }
  const app = await openApp(manifest.startUrl ?? '');
  await button(app, 'Avise-me').waitFor();
  expect(app.url()).toBe(link.split('#')[0]);

  const older = await openApp(server.url);
  await older.getByLabel('Cole o link de uma mesa').fill(`Rodada · Arena: ${link}`);
  await inspect(older, 'paste-link');
  await button(older, 'Abrir').click();
  await stage(older).waitFor();
});

browserTest('a forum table made on screen keeps real deadlines', async ({ visit }) => {
  const gm = await visit('/', smallPhone);
  await button(gm, 'Criar mesa').click();
  await dialog(gm).getByLabel('Fórum').click();
  await button(dialog(gm), 'Criar mesa').click();
  await button(gm, 'Menu').click();
  await button(gm, 'Ajustes da mesa').click();
  await dialog(gm).getByLabel('Tempo por decisão').selectOption({ label: '24 h' });
  await dialog(gm).getByText('O prazo tem dia e hora').scrollIntoViewIfNeeded();
  await inspect(gm, 'real-deadlines');
});
