import { detached } from '../encounter/drafts.ts';
import type { Outcome, Who } from '../encounter/events.ts';
import type { Fight, Roll } from '../encounter/model.ts';
import { sameJson } from './diff.ts';
import type { TableEvent, Written } from './events.ts';
import type { SeatId } from './state.ts';
import { publicCondition } from './views.ts';

/** Faces and totals stay public; what was added to them does not. */
const bare = ({ kind, dice, total, secret }: Roll): Roll => ({ kind, dice, total, secret });

/** The reason for a cancelled bonus can be something on the target's sheet. */
const withoutReasons = (roll: Roll): Roll => ({
  ...roll,
  modifiers: roll.modifiers?.map((each) => (each.cancelled ? { ...each, cancelled: 'unsaid' } : each)),
});

function veilOutcome(outcome: Outcome, defender: boolean, attacker: boolean): Outcome {
  const { hit, critical, effects, damage, soak, damageRoll, save } = outcome;
  return {
    hit,
    critical,
    effects,
    ...(!defender && { damage, soak }),
    damageRoll: damageRoll && attacker ? bare(damageRoll) : damageRoll,
    save: save && defender ? { ...save, roll: bare(save.roll) } : save,
  };
}

/** The event without hidden fighters and without the numbers of veiled ones. */
function publicPart(event: TableEvent, { fighters }: Fight): TableEvent {
  const isVisible = (id = ''): boolean => !fighters[id]?.hidden;
  const visible = (list: Who[]): Who[] => list.filter(({ id }) => isVisible(id));
  const isVeiled = (fighter?: Who): boolean => Boolean(fighters[fighter?.id ?? '']?.veiled);
  const veiled = 'who' in event && isVeiled(event.who);
  const own = (roll: Roll): Roll => (veiled ? bare(roll) : roll);

  switch (event.type) {
    case 'attacked':
      return { ...event, roll: own(isVeiled(event.target) ? withoutReasons(event.roll) : event.roll) };
    case 'tested':
    case 'initiativeRolled':
      return { ...event, roll: own(event.roll) };
    case 'defended': {
      const outcome = event.outcome && veilOutcome(event.outcome, veiled, isVeiled(event.target));
      return { ...event, roll: event.roll && own(event.roll), outcome };
    }
    case 'judged':
      return { ...event, outcome: veilOutcome(event.outcome, veiled, isVeiled(event.target)) };
    case 'acted':
      return { ...event, rolls: event.rolls?.map(own) };
    case 'retargeted':
      return veiled || isVeiled(event.target) ? { ...event, change: undefined } : event;
    case 'revealed':
      return event.event.type === 'tested' && isVeiled(event.event.who)
        ? { ...event, event: { ...event.event, roll: bare(event.event.roll) } }
        : event;
    case 'healthChanged':
      return veiled ? { type: event.type, who: event.who, worse: event.worse } : event;
    case 'overruled':
      return veiled ? { type: event.type, who: event.who, what: { kind: 'numbers' }, text: event.text } : event;
    case 'sheetEdited':
      return veiled ? { type: event.type, who: event.who, person: event.person } : event;
    case 'conditionAdded': {
      const condition = publicCondition(event.condition, veiled, isVisible);
      return { ...event, condition, anchor: condition.countdown && event.anchor };
    }
    case 'ordered':
      return { ...event, order: visible(event.order) };
    case 'fightEnded': {
      const winners = visible(event.winners);
      return { ...event, winners, winner: winners.length > 0 ? event.winner : null };
    }
    default:
      return event;
  }
}

function namesHidden(event: TableEvent, { fighters }: Fight): boolean {
  const named = ['who' in event && event.who, 'target' in event && event.target];
  return named.some((fighter) => fighter && fighters[fighter.id]?.hidden);
}

/** Fixes who gets an event, and how much of it, by the secrets of this moment. */
export function write(fight: Fight, event: TableEvent, to?: SeatId[]): Written {
  const audience = namesHidden(event, fight) ? [] : to;
  const full = detached(audience ? { ...event, private: true as const } : event);
  if (audience?.length === 0) return { event: full, to: [] };
  const shown = publicPart(full, fight);
  const parts = sameJson(shown, full) ? { event: full } : { event: detached(shown), gm: full };
  return audience ? { ...parts, to: audience } : parts;
}
