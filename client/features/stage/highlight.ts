import type { Acted, Attacked, Defended, Outcome, Tested } from '#shared/encounter/events.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import type { Rolled, TableEvent } from '#shared/table/events.ts';
import type { LogEntry } from '#shared/table/journal.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { type TestGroup, testGroupIn } from './groups.ts';

export interface Words {
  text: string;
  formatted?: true;
}

export interface Exchange {
  kind: 'exchange';
  attack: Attacked;
  defence?: Defended;
  outcome?: Outcome;
  /** The attack came to nothing, by the GM's word or for want of a target. */
  voided?: boolean;
  /** The GM's latest private word: the effect, or why a narration was sent back. */
  note?: Words;
  /** The attacker's last word. */
  closing?: Words;
  /** A blast is an exchange with each of the caught. */
  parts?: Exchange[];
}

type Initiative = Extract<TableEvent, { type: 'initiativeRolled' }>;

export type Highlight = { seq: number } & (
  | Exchange
  | { kind: 'blind' }
  | { kind: 'single'; event: Tested | Acted | Rolled; together?: TestGroup }
  | { kind: 'initiative'; rolls: Initiative[] }
);

function retold(exchange: Exchange, { part, text, formatted }: Extract<TableEvent, { type: 'narrated' }>): Exchange {
  const { attack, defence } = exchange;
  const words = { text, formatted };
  if (part === 'attack') return { ...exchange, attack: { ...attack, ...words }, note: undefined };
  if (part === 'defence') return { ...exchange, defence: defence && { ...defence, ...words }, note: undefined };
  return part === 'effect' ? { ...exchange, note: words } : { ...exchange, closing: words };
}

function carryOn(exchange: Exchange, event: TableEvent): Exchange {
  if (!('exchange' in event) || event.exchange !== exchange.attack.exchange) return exchange;
  const { attack, parts } = exchange;
  const isAboutOne = event.type === 'narrated' ? event.part === 'defence' : event.type !== 'acted';
  if (parts && isAboutOne) {
    return {
      ...exchange,
      parts: parts.map((part) => (part.attack.target.id === event.who.id ? carryOn(part, event) : part)),
      note: undefined,
    };
  }
  switch (event.type) {
    case 'defended':
      return { ...exchange, defence: event, outcome: event.outcome };
    case 'judged':
      return { ...exchange, outcome: event.outcome, voided: event.ruling === 'void' };
    case 'acted':
      return { ...exchange, note: event.text ? { text: event.text, formatted: event.formatted } : undefined };
    case 'attackDropped':
      return { ...exchange, voided: true };
    case 'narrated':
      return retold(exchange, event);
    case 'retargeted': {
      const modifiers = attack.roll.modifiers?.concat(event.change ?? []);
      return {
        ...exchange,
        attack: { ...attack, target: event.target, roll: { ...attack.roll, modifiers, total: event.total } },
      };
    }
    default:
      return exchange;
  }
}

const isStaged = ({ stagedDeeds = [] }: Ruleset, { rolls, deed }: Acted): boolean =>
  Boolean(rolls?.length) || stagedDeeds.includes(deed);

const opened = (attack: Attacked): Exchange => ({
  kind: 'exchange',
  attack,
  ...(attack.blast && {
    parts: attack.blast.caught.map((target) => ({ kind: 'exchange', attack: { ...attack, target } })),
  }),
});

/**
 * What the stage shows: the attack that is still `pending`, if there is one, and otherwise the latest roll.
 * Reads the log backwards, so its cost does not grow with the log.
 */
export function highlightOf(
  rules: Ruleset,
  entries: LogEntry[],
  isUndone: (entry: LogEntry) => boolean,
  pending?: number,
): Highlight | undefined {
  const later: TableEvent[] = [];
  const rolls: Initiative[] = [];
  let wanted = pending;
  let latest = 0;
  for (let index = entries.length - 1; index >= 0; index -= 1) {
    const entry = entries[index];
    if (!entry || isUndone(entry)) continue;
    for (const event of entry.events.toReversed()) {
      const opening = event.type === 'fightStarted' || event.type === 'fightCleared';
      if (event.type === 'initiativeRolled' && wanted === undefined) {
        rolls.unshift(event);
        latest ||= entry.seq;
        continue;
      }
      if (rolls.length > 0 && (opening || event.type === 'roundBegan' || 'roll' in event))
        return { kind: 'initiative', seq: latest, rolls };
      if (opening) return undefined;
      if (event.type === 'defended' || event.type === 'judged') wanted ??= event.exchange;
      if (event.type === 'attacked' && (wanted ?? event.exchange) === event.exchange) {
        return { seq: entry.seq, ...later.reduceRight(carryOn, opened(event)) };
      }
      const single =
        event.type === 'tested' || event.type === 'rolled' || (event.type === 'acted' && isStaged(rules, event));
      if (single && wanted === undefined && rolls.length === 0) {
        const group = event.type === 'tested' ? event.group : undefined;
        const together = group === undefined ? undefined : testGroupIn(entries, group);
        return { kind: 'single', seq: entry.seq, event, ...(together && together.tests.length > 1 && { together }) };
      }
      if (event.type === 'rolledBlind' && wanted === undefined && rolls.length === 0)
        return { kind: 'blind', seq: entry.seq };
      later.push(event);
    }
  }
  return rolls.length > 0 ? { kind: 'initiative', seq: latest, rolls } : undefined;
}

export const currentHighlight = ({ connection: { log }, rules, fight }: Table): Highlight | undefined =>
  highlightOf(rules, log.entries, (entry) => log.isUndone(entry), fight.prompts[0]?.exchange);
