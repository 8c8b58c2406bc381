import { fighterId } from '../../base/fields.ts';
import { refuse } from '../../base/refusal.ts';
import { rollExpression } from '../../dice/evaluate.ts';
import { parseExpression } from '../../dice/notation.ts';
import { who } from '../../encounter/fighters.ts';
import type { Handlers, TableContext } from '../context.ts';
import type { Events, TableEvent } from '../events.ts';
import type { Visibility } from '../state.ts';
import { ownFighter, seatOf } from './lookup.ts';
import type { Payloads } from './schemas.ts';

/** Tells a roll to those who may see it. A blind roller learns only that the dice were thrown. */
export function tellRoll(table: TableContext, event: TableEvent, visibility: Visibility): void {
  if (visibility === 'public') return table.tell(event);
  // The clock has no seat, and rolls for the fighter's player.
  const seat = table.viewer.seat ?? ('who' in event ? table.state.owners[event.who.id] : undefined) ?? '';
  const { name = '', role } = table.state.seats[seat] ?? {};
  const isPlayer = role === 'player';
  table.tell(event, isPlayer && visibility === 'gm' ? [seat] : []);
  if (isPlayer && visibility === 'blind') table.tell({ type: 'rolledBlind', person: name }, [seat]);
}

function voiceOf(
  table: TableContext,
  { as, name }: Pick<Payloads['say'], 'as' | 'name'>,
): Pick<Events['said'], 'as' | 'speaker'> {
  if (as === undefined && name === undefined) return {};
  const isFighter = as !== undefined && fighterId.safeParse(as).success;
  if ((name || !isFighter) && table.viewer.role !== 'gm') refuse('gm-only');
  // `name` alone is for a name that could be taken for an id.
  if (!isFighter) return { as: name ?? as };
  const fighter = ownFighter(table, as);
  return fighter.hidden ? { as: name ?? '' } : { as: name ?? fighter.name, speaker: who(fighter) };
}

/** A text that starts with "/me " is an emote, unless its sender says that it is not. */
function wordsOf({ text, emote }: Pick<Payloads['say'], 'text' | 'emote'>): Pick<Events['said'], 'text' | 'emote'> {
  const deed = emote === false ? text : text.replace(/^\/me\s+/i, '');
  return { text: deed, emote: emote || deed !== text || undefined };
}

export const talkHandlers: Handlers<'say' | 'roll' | 'reveal'> = {
  say(table, { to, ...command }) {
    const said = { type: 'said', by: table.person, ...wordsOf(command), ...voiceOf(table, command) } as const;
    if (!to) return table.tell(said);
    const listeners = [...new Set(to)].map((seat) => ({ seat, name: seatOf(table, seat).name }));
    table.tell({ ...said, to: listeners }, [table.person.seat, ...to]);
  },

  roll(table, { expression: text, visibility }) {
    const parsed = parseExpression(text);
    if (!parsed.ok) {
      const { problem, position, limit } = parsed;
      return refuse('bad-expression', { problem, position, ...(limit && { limit }) });
    }
    const { source: expression, label } = parsed.expression;
    const secret = visibility !== 'public';
    const results = rollExpression(parsed.expression, (sides) => table.dice(sides, { secret }));
    const rolled = { type: 'rolled', by: table.person, expression, label, results } as const;
    tellRoll(table, secret ? { ...rolled, secret } : rolled, visibility);
  },

  reveal(table, { seq }) {
    const secrets = (table.past?.entry?.events ?? []).flatMap(({ event, gm }) => {
      const { private: wasPrivate, ...full } = gm ?? event;
      return wasPrivate && (full.type === 'rolled' || full.type === 'tested') ? [full] : [];
    });
    if (secrets.length === 0) refuse('nothing-to-reveal');
    for (const event of secrets) {
      if (event.type === 'tested' && table.fight.fighters[event.who.id]?.hidden) refuse('reveal-first');
      table.tell({ type: 'revealed', of: seq, event });
    }
  },
};
