import { expect } from 'vitest';
import { firefox } from './firefox.ts';
import { engineTest, narrow, wide } from './person.ts';
import { webkit } from './webkit.ts';

for (const engine of [firefox, webkit]) {
  engineTest(engine, 'a GM and a player play a duel to its end', async ({ server, arrive }) => {
    const gm = await arrive('/', wide);
    await gm.press('Criar mesa');
    await gm.press('Duelo no beco');
    await gm.press('Convidar');
    await expect.poll(() => gm.has('dialog input')).toBe(true);
    const [toPlay, toWatch] = await gm.run(() =>
      [...document.querySelectorAll<HTMLInputElement>('dialog input')].map(({ value }) => value),
    );
    await gm.press('Fechar');

    const ana = await arrive(toPlay, narrow);
    await ana.press('', 'form input');
    await ana.driver.type('Ana');
    await ana.press('Entrar na mesa');
    await ana.press('', '[aria-label=Ações] button .avatar');
    const { pathname, hash } = new URL(toWatch);
    const watcher = await server.connect({ id: pathname.slice(3) }, hash.slice(1));
    const hers = await watcher.until(({ view }) => Object.keys(view.owners)[0]);

    await gm.press('Rolar iniciativa e começar');
    await watcher.until(({ view }) => view.fight.phase === 'fighting');
    while (watcher.view.fight.phase !== 'over') {
      const { seq, prompt } = watcher;
      const person = prompt.fighter === hers ? ana : gm;
      const buttons = `[data-prompt="${prompt.number}"][aria-busy=false] button`;
      await person.reads(buttons, prompt.kind === 'turn' ? 'Atacar' : 'Absorver');
      if (prompt.kind !== 'turn') await person.press('Absorver', buttons);
      else if ((await person.text(`${buttons}[aria-disabled=true]`)).includes('Atacar'))
        await person.press('Passar', buttons);
      else {
        await person.press('Atacar', buttons);
        await person.press('Rolar ataque', 'dialog button');
      }
      await watcher.until((client) => client.seq > seq);
    }

    const { winners } = await watcher.event('fightEnded');
    for (const person of [gm, ana]) await person.reads('[role=status]', `Vitória de ${winners[0].name}`);
    await gm.reads('[aria-label=Registro]', /Ataque \d+ = d6 \(\d\)/);
  });
}
