import { expect } from 'vitest';
import { challenge, found } from '../community/support.ts';
import { standIns } from '../outbox/support.ts';
import { browserTest, button, dialog, phone } from '../support/browser.ts';
import { fromMenu, link, open } from './community.ts';
import { forgetLostConnections, stage } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';
import { subscribeAs } from './push.ts';

browserTest(
  'push is offered once there is an answer to wait for, and the founder sees the channel fail',
  async (stagehand, { push, discord }) => {
    const { server, visit } = stagehand;
    const { founder, ana, bia, caio } = await found(server, 3);
    const page = await visit('about:blank', { ...smallPhone, permissions: ['notifications'] });
    await page.addInitScript(
      subscribeAs,
      push.subscribe('phone', (await ana.read<{ pushKey: string }>('/alerts')).pushKey),
    );
    await page.goto(`${server.url}/c/${ana.community}#${ana.key}`);
    await page.getByText('Você: Ana').waitFor();
    expect(await button(page, 'Avise-me').count()).toBe(0);
    await ana.do({ type: 'challenge', character: ana.character, opponent: bia.character });
    await button(page, 'Avise-me').click();
    await page.getByText('este aparelho vai avisar').waitFor();
    await caio.do({ type: 'challenge', character: caio.character, opponent: ana.character });
    await push.until(({ taken }) => taken.length);
    expect(push.taken[0].notice).toMatchObject({ title: 'Lobo desafia Kael', path: `/c/${ana.community}` });
    await fromMenu(page, 'Avisos');
    await page.getByText('Quem fundou a comunidade pode ligá-la').waitFor();
    await inspect(page, 'community-push');
    await Promise.all([
      page.waitForRequest((request) => request.method() === 'DELETE'),
      dialog(page).getByRole('switch').click(),
    ]);

    const founders = await open(stagehand, founder);
    await fromMenu(founders, 'Avisos');
    await founders.getByLabel('Endereço do webhook').fill(discord.webhook());
    await button(dialog(founders), 'Ligar').click();
    await founders.getByText('Um canal recebe os desafios').waitFor();
    await discord.until(({ taken }) => taken.length);
    discord.always = { status: 404 };
    await bia.do({ type: 'challenge', character: bia.character, opponent: caio.character });
    await expect
      .poll(async () => (await founder.read<{ discord: { fault?: string } }>('/alerts')).discord.fault)
      .toBe('gone');
    await founders.reload();
    await button(founders, 'Ver o motivo').click();
    await founders.getByText('O Discord não conhece mais este webhook').waitFor();
    forgetLostConnections(stagehand.errors);
  },
  standIns,
);

browserTest('your move shows with its deadline, and leads to your seat', async (stagehand) => {
  const { ana, bia } = await found(stagehand.server, 2);
  const table = await challenge(ana, bia);
  const isFirst = (await ana.card(table, ({ now }) => now?.calls.length)).now?.calls[0].yours;
  const page = await open(stagehand, isFirst ? ana : bia);
  await page.getByText(/^Sua vez: (Kael|Mira) age em Kael × Mira$/).waitFor();
  await page.getByText(/^prazo: amanhã, \d\d:\d\d$/).waitFor();
  await inspect(page, 'community-your-move');
  expect(await page.title()).toBe('(1) Submundo · Rodada');
  await link(page, 'Responder').click();
  await stage(page).waitFor();
  await page.goto(stagehand.origin);
  await page.getByText('Espera por você').waitFor();
});

browserTest('a notification finds a member’s seat at a table that they had only watched', async (stagehand) => {
  const { ana, bia } = await found(stagehand.server, 2);
  const table = await ana.do({ type: 'openTable', name: 'Bar' });
  const page = await open(stagehand, bia);
  await link(page, 'Assistir').click();
  await page.waitForURL(`**/t/${table}`);
  await ana.do({ type: 'seatMember', table, member: bia.id, seated: true });
  await page.goto(`${stagehand.origin}/t/${table}?seat=${(await bia.sit(table)).you.seat}`);
  await button(page, 'Trazer meu personagem').first().waitFor();
});

browserTest('an iPhone is led to the home screen, and that app gets the membership', async ({ server, visit }) => {
  const { ana } = await found(server, 1);
  const address = `${server.url}/c/${ana.community}#${ana.key}`;
  const iphone = { ...phone, userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X)' };
  const safari = await visit('about:blank', iphone);
  await safari.addInitScript(() => Reflect.deleteProperty(window, 'Notification'));
  await safari.goto(address);
  await fromMenu(safari, 'Avisos');
  await link(safari, 'Pôr na Tela de Início').click();
  await safari.getByText('Adicionar à Tela de Início').waitFor();
  const { manifest } = await (await safari.context().newCDPSession(safari)).send('Page.getAppManifest');
  expect(manifest.startUrl).toBe(address.replace('#', '?install#'));
  await link(safari, 'Voltar à comunidade').click();
  await safari.getByText('Você: Ana').waitFor();

  for (const start of [manifest.startUrl ?? '', server.url]) {
    const app = await visit('about:blank', iphone);
    await app.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await app.goto(start);
    if (start === server.url) {
      await app.getByLabel('Cole o link').fill(`Rodada · Submundo: ${address}`);
      await button(app, 'Abrir').click();
    }
    await button(app, 'Avise-me').waitFor();
    expect(app.url()).toBe(address.split('#')[0]);
  }
});
