import { refuse } from '../base/refusal.ts';
import { editCompendium, emptyCompendium } from '../compendium/compendium.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { chooseHouseRules, defaultHouseRules } from '../table/commands/settings.ts';
import { challengeHandlers } from './challenges.ts';
import { characterHandlers } from './characters.ts';
import { type Handlers, type Payloads, readCommand } from './commands.ts';
import type { Draft } from './draft.ts';
import { memberHandlers } from './members.ts';
import type { Filed, Member, Root } from './records.ts';
import { resultHandlers } from './results.ts';
import { tableHandlers } from './tables.ts';
import { tournamentHandlers } from './tournaments.ts';

/** A command is sent again within seconds, if at all. */
const commandsRemembered = 10;

const settingsHandlers: Handlers<'configure' | 'editCompendium'> = {
  async configure({ root, rules }, sender, { revision, name = root.name, defaults = root.defaults }) {
    if (name !== root.name && sender.rank !== 'founder') refuse('founder-only');
    if (revision !== root.revision) refuse('changed-meanwhile');
    const options = chooseHouseRules(rules, root.defaults.options, defaults.options);
    Object.assign(root, { name, defaults: { ...defaults, options }, revision: revision + 1 });
  },

  async editCompendium(draft, _, { edit }) {
    const kept =
      (await draft.find('compendium', 'compendium')) ??
      draft.add('compendium', { id: 'compendium', content: emptyCompendium });
    kept.content = editCompendium(draft.rules, kept.content, edit);
  },
};

const handlers: Handlers<keyof Payloads> = {
  ...challengeHandlers,
  ...characterHandlers,
  ...memberHandlers,
  ...resultHandlers,
  ...settingsHandlers,
  ...tableHandlers,
  ...tournamentHandlers,
};

const handle = <T extends keyof Payloads>(
  draft: Draft,
  sender: Member,
  type: T,
  command: Payloads[T],
): Promise<unknown> => handlers[type](draft, sender, command);

/** Carries out a member's command, once for each `id`. Returns the id of what it made, if anything. */
export async function decide(
  draft: Draft,
  sender: Member,
  id: string,
  body: Record<string, unknown>,
): Promise<string | undefined> {
  const earlier = sender.recent.find(({ command }) => command === id);
  if (earlier) return earlier.made;
  const command = readCommand(sender, body);
  const answer = await handle(draft, sender, command.type, command);
  const made = typeof answer === 'string' ? answer : undefined;
  sender.recent = [{ command: id, made }, ...sender.recent].slice(0, commandsRemembered);
  for (const notice of draft.notices) notice.to = [...new Set(notice.to)].filter((member) => member !== sender.id);
  return made;
}

/** The first records of a community. Each decision in its duels gets a day. */
export function founding(
  rules: Ruleset,
  name: string,
  founder: Pick<Member, 'name' | 'hash'>,
  keys: Root['keys'],
): Filed[] {
  const defaults = { options: defaultHouseRules(rules), timer: 24 * 3600 };
  return [
    {
      kind: 'root',
      record: { id: 'root', name, ruleset: rules.id, defaults, revision: 0, serial: 1, members: 1, keys },
    },
    { kind: 'member', record: { id: 'm1', rank: 'founder', recent: [], ...founder } },
  ];
}
