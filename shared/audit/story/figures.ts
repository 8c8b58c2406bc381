// Who is standing, whose numbers are veiled, and so who can have won.
import type { Who } from '../../encounter/events.ts';
import type { Events, TableEvent } from '../../table/events.ts';
import { demand, type Figure, type StoryContext, type Story } from './model.ts';

export const figureOf = ({ figures }: Story, { id }: Who): Figure => (figures[id] ??= {});

/** A fighter's numbers are all told or all veiled, until an event says otherwise. */
export function noteNumbers({ story, isFull }: StoryContext, who: Who, shown: boolean): void {
  if (isFull) return demand(shown, 'missing-numbers');
  const figure = figureOf(story, who);
  demand((figure.veiled ??= !shown) === !shown, 'missing-numbers');
}

function placeAfter(event: TableEvent): Figure['place'] {
  if (event.type === 'acted') return event.deed === 'surrendered' || event.deed === 'escaped' ? 'left' : undefined;
  if (event.type === 'wentDown') return 'down';
  if (event.type === 'putOut') return 'left';
  if (event.type === 'fighterRemoved' || event.type === 'fighterHidden') return 'unseen';
  return ['fighterAdded', 'stoodUp', 'broughtBack'].includes(event.type) ? 'standing' : undefined;
}

function namedIn(event: TableEvent): Who[] {
  if (event.type === 'ordered') return event.order;
  return ['who' in event && event.who, 'target' in event && event.target].filter((who) => who !== false && !!who);
}

export function followFigures({ story, isFull }: StoryContext, event: TableEvent): void {
  // Anything may have befallen a fighter while hidden.
  if (event.type === 'fighterRevealed') story.figures[event.who.id] = {};
  // Whoever comes back from the bench may be standing or down.
  const isCalledIn = event.type === 'fighterAdded' && event.bench;
  if (isCalledIn) story.figures[event.who.id] = {};
  for (const who of namedIn(event)) figureOf(story, who).who = who;
  if (!('who' in event)) return;
  const figure = figureOf(story, event.who);
  if (figure.place === 'unseen' || isCalledIn) return;
  figure.place = placeAfter(event) ?? figure.place;
  if (!isFull && (event.type === 'fighterVeiled' || event.type === 'fighterUnveiled')) {
    figure.veiled = event.type === 'fighterVeiled';
  }
}

export function requireStanding(story: Story, who: Who): void {
  const figure = figureOf(story, who);
  demand(figure.place !== 'down' && figure.place !== 'left', 'wrong-fall');
  figure.place ??= 'standing';
}

/** Beside a blow, only someone whom that entry hurt can go down. */
export function checkFall({ id }: Who, earlier: TableEvent[]): void {
  const isBlow = ({ type }: TableEvent): boolean => type === 'defended' || type === 'judged';
  const hurts = (event: TableEvent): boolean =>
    event.type === 'defended' || event.type === 'judged'
      ? event.who.id === id && event.outcome?.hit === true
      : 'who' in event && event.who.id === id && ['healthChanged', 'overruled', 'sheetEdited'].includes(event.type);
  demand(!earlier.some(isBlow) || earlier.some(hurts), 'wrong-fall');
}

/** Whether an ending that follows these events came of someone going out. A GM who ends a fight may name any side. */
export const isDecidedBy = (earlier: TableEvent[]): boolean =>
  earlier.some((event) => event.type !== 'fighterHidden' && (placeAfter(event) ?? 'standing') !== 'standing');

export function checkWinners(story: Story, { winner, winners }: Events['fightEnded'], earlier: TableEvent[]): void {
  demand((winner === null) === (winners.length === 0), 'wrong-winner');
  for (const each of winners) {
    const { who = each, place } = figureOf(story, each);
    demand(
      each.side === winner && (place === 'unseen' || (who.name === each.name && who.side === each.side)),
      'wrong-winner',
    );
  }
  const isDecided = isDecidedBy(earlier);
  for (const { who, place } of Object.values(story.figures)) {
    if (!who || place === 'unseen' || winners.some(({ id }) => id === who.id)) continue;
    demand(who.side !== winner && !(isDecided && place === 'standing'), 'wrong-winner');
  }
}

export function clearFigures({ figures }: Story, keepDamage: boolean): void {
  for (const figure of Object.values(figures)) {
    if (figure.place !== 'unseen' && (!keepDamage || figure.place === 'left')) figure.place = 'standing';
  }
}
