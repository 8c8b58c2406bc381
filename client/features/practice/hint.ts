import { optionsFor } from '#shared/encounter/options.ts';
import type { TableEvent } from '#shared/table/events.ts';
import type { Table } from '#client/connection/table.svelte.ts';

/** The key of the hint that is due. Hints are for the start of the log, where one can tell what is a first. */
export function hintAt(table: Table): string | undefined {
  const { connection, fight, rules } = table;
  if (connection.log.hasEarlier || table.own.length === 0) return undefined;
  const events = connection.log.entries.flatMap((entry) => entry.events);
  const isOwn = (event: TableEvent, ...types: TableEvent['type'][]): boolean =>
    types.includes(event.type) && 'who' in event && table.owns(event.who.id);
  const prompt = fight.prompts.find((each) => table.isMine(each));
  if (prompt?.kind === 'defence')
    return events.some((event) => isOwn(event, 'defended')) ? undefined : `practice.hint.defence.${rules.id}`;

  // The computer moves on before it could be read, so the first critical is explained until the player's next turn is played.
  const first = events.findIndex((event) => event.type === 'defended' && event.outcome?.critical);
  const event = events[first];
  const isPast = events.slice(first).some((each) => each.type === 'fightCleared' || isOwn(each, 'attacked', 'acted'));
  if (event?.type === 'defended' && !isPast) return `practice.hint.critical.${event.outcome?.critical}`;

  const canAttack =
    prompt?.kind === 'turn' &&
    optionsFor(rules, fight, prompt).some(({ move, barred }) => move.type === 'attack' && !barred);
  return canAttack && !events.some((each) => isOwn(each, 'attacked')) ? `practice.hint.attack.${rules.id}` : undefined;
}
