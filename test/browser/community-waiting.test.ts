import { expect } from 'vitest';
import { beat, challenge, fighterOf, found, surrender } from '../community/support.ts';
import { punch } from '../server/support.ts';
import { browserTest, button, dialog } from '../support/browser.ts';
import { confirmed, fromMenu, link, open, region } from './community.ts';
import { actions, forgetLostConnections, stage } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

browserTest('each call leads to its table, even a private one where the referee has no seat', async (stagehand) => {
  const { founder, ana, bia, caio, duda } = await found(stagehand.server, 4);
  await founder.do({ type: 'configure', revision: 0, defaults: { options: { pace: 'forum' }, timer: 3600 } });
  const table = await challenge(ana, bia, { private: true });
  const seats = await Promise.all([ana.sit(table), bia.sit(table)]);
  const [first, other] = fighterOf(seats[0]) === seats[0].prompt.fighter ? seats : seats.toReversed();
  const [referee, player] = await Promise.all(
    [founder, first === seats[0] ? ana : bia].map((each) => open(stagehand, each)),
  );
  await player.getByText(/^Sua vez: \w+ age em Kael × Mira/).waitFor();
  await inspect(player, 'community-your-move');
  await link(player, 'Responder').click();
  await stage(player).waitFor();
  await player.goBack();

  await first.do({ ...punch(first, fighterOf(other) ?? ''), narration: 'Um soco.', aim: 'queixo' });
  await other.settled();
  await other.do({ type: 'defend', prompt: other.prompt.number, with: 'absorb', narration: 'Aguenta.' });
  await referee.getByText('Kael × Mira espera o seu veredito').waitFor();
  await inspect(referee, 'community-verdict');
  expect(await link(referee, /^(Responder|Arbitrar: Kael × Mira)$/).count()).toBe(2);
  await link(referee, 'Responder').click();
  await stage(referee).waitFor();
  await referee.goBack();

  await founder.do({ type: 'configure', revision: 1, defaults: { options: {}, timer: 3600 } });
  await confirmed(referee, button(referee, 'Anular o duelo: Kael × Mira'), 'Anular o duelo');
  await referee.getByText('Nenhum duelo agora').waitFor();
  const ended = await challenge(ana, bia, { private: true });
  const [loser, winner] = await Promise.all([ana.sit(ended), bia.sit(ended)]);
  await surrender(loser, winner);
  await player.getByText('Kael × Mira acabou: confirme o resultado').waitFor();
  await link(player, 'Responder').click();
  await button(actions(player), 'Confirmar o resultado').waitFor();
  await loser.do({ type: 'contestResult', result: loser.view.duel?.result?.number, reason: 'Sem querer.' });
  await referee.getByText('O resultado de Kael × Mira foi contestado').waitFor();
  await inspect(referee, 'community-contested');
  await link(referee, 'Responder').click();
  await button(actions(referee), 'Confirmar o resultado').click();
  await actions(referee).getByText('O resultado é definitivo').waitFor();

  const unseen = await beat(caio, duda, await challenge(caio, duda, { private: true }));
  await referee.goto(`${stagehand.origin}/c/${founder.community}?page=${caio.character}`);
  const replay = link(referee, 'rever: Lobo × Iris');
  expect(await replay.getAttribute('href')).toMatch(new RegExp(`^/t/${unseen}\\?at=\\d+$`));
  await replay.click();
  await referee.getByRole('slider').waitFor();
  forgetLostConnections(stagehand.errors);
});

browserTest('a challenge is declined or withdrawn, also by both at once', async (stagehand) => {
  const { ana, bia } = await found(stagehand.server);
  const send = () => ana.do({ type: 'challenge', character: ana.character, opponent: bia.character });
  const [from, to] = await Promise.all([ana, bia].map((each) => open(stagehand, each)));
  await send();
  await button(to, 'Recusar').waitFor();
  await inspect(to, 'community-challenged');
  await confirmed(to, button(to, 'Recusar'), 'Recusar');
  await button(to, 'Aceitar').waitFor({ state: 'detached' });
  await button(from, 'Retirar').waitFor({ state: 'detached' });
  await send();
  await button(to, 'Recusar').click();
  await confirmed(from, button(from, 'Retirar'), 'Retirar');
  await button(to, 'Aceitar').waitFor({ state: 'detached' });
  await button(dialog(to), 'Recusar').click();
  await to.getByText('Isso não existe mais').waitFor();
  expect((await ana.front()).you?.challenges).toEqual([]);
  forgetLostConnections(stagehand.errors);
});

browserTest('replaced links and a removal shut the pages that are open with them', async (stagehand) => {
  const { founder, invited, visitor, ana } = await found(stagehand.server, 1);
  const [page, guest, watcher, member] = await Promise.all(
    [founder, invited, visitor, ana].map((each) => open(stagehand, each)),
  );
  await fromMenu(page, 'Convidar');
  await dialog(page).locator('summary').last().click();
  for (const [name, action, holder, key] of [
    ['Convite', 'Trocar o convite', guest, invited.key],
    ['Link público', 'Trocar o link público', watcher, visitor.key],
  ] as const) {
    const shown = page.getByRole('textbox', { name });
    await confirmed(page, button(page, action), action);
    await expect.poll(() => shown.inputValue()).not.toContain(key);
    await holder.getByText('Não dá para abrir esta comunidade').waitFor();
    await holder.goto(await shown.inputValue());
    await holder.getByRole('heading', { name: 'Submundo' }).waitFor();
  }
  await inspect(page, 'community-links-replaced');

  await founder.do({ type: 'setRank', member: ana.id, rank: 'referee' });
  await fromMenu(member, 'Convidar');
  await member.getByRole('textbox', { name: 'Convite' }).waitFor();
  await founder.do({ type: 'removeMember', member: ana.id });
  await member.getByText('é de quem não é mais membro').waitFor();
  await inspect(member, 'community-removed');

  // The dead link of a referee does not hide the new membership from the home page.
  await member.goto(await page.getByRole('textbox', { name: 'Convite' }).inputValue());
  await member.getByLabel('Seu nome').fill('Aninha');
  await button(member, 'Entrar na comunidade').click();
  await member.getByText('Você: Aninha').waitFor();
  expect(await member.getByRole('dialog').count()).toBe(0);
  await link(member, 'Rodada').click();
  await expect.poll(() => region(member, 'Suas comunidades').innerText()).toContain('Aninha');
  forgetLostConnections(stagehand.errors);
});

browserTest('a second tap on a slow link reads the ranking for its post once', async (stagehand) => {
  const { visitor, ana, bia } = await found(stagehand.server);
  await beat(ana, bia);
  const page = await stagehand.visit(`/c/${visitor.community}?page=ranking#${visitor.key}`, {
    ...smallPhone,
    locale: 'en-US',
  });
  await link(page, 'Kael').waitFor();
  let asked = 0;
  let answer = () => {};
  const answered = new Promise<void>((resolve) => (answer = resolve));
  await page.route('**/lists/ranking', async (route) => {
    asked += 1;
    await answered;
    await route.continue();
  });
  await button(page, 'Export').evaluate((each: HTMLElement) => [each.click(), each.click()]);
  answer();
  await expect.poll(() => dialog(page).getByRole('textbox').inputValue()).toContain('1st [b]Kael[/b] (Ana)');
  await inspect(page, 'community-ranking-post');
  expect([asked, await page.getByRole('dialog').count()]).toEqual([1, 1]);
});
