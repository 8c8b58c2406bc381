import { seededRandom } from '#shared/dice/seeded.ts';
import { botMove } from '#shared/encounter/bot.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import type { Client, Site } from '../support/server.ts';

/** A rule set's example fight on a server, with its GM connected. Other fighters come without its map. */
export async function exampleFight(server: Site, ruleset: string, more: object = {}) {
  const example = (await rulesetOf(ruleset).examples()).exampleTable('pt-BR');
  const table = await server.createTable({
    ruleset,
    ...example,
    ...('fighters' in more && { map: undefined }),
    ...more,
  });
  return { table, gm: await server.connect(table, table.keys.gm), link: `/t/${table.id}#${table.keys.spectator}` };
}

/** The GM answers every prompt as a bot would, until `done` or the end of the fight. */
export async function playUntil(gm: Client, done = () => false, narration?: string) {
  const random = seededRandom(gm.seq);
  while (gm.view.fight.phase !== 'over' && !done()) {
    const move = botMove(rulesetOf(gm.view.ruleset), gm.view.fight, gm.prompt, random);
    await gm.do({ ...move, prompt: gm.prompt.number, ...(narration && { narration }) });
  }
}
