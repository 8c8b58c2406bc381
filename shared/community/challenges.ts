import { limits } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';
import type { Handlers } from './commands.ts';
import type { Draft } from './draft.ts';
import type { Challenge, Character, Contender, Member } from './records.ts';
import { contenderOf, makeDuel } from './tables.ts';

export async function readyCharacter(draft: Draft, id: string): Promise<Character> {
  const character = await draft.get('character', id);
  if (character.retired) refuse('character-retired', { name: character.name });
  return character.approved ? character : refuse('not-approved');
}

export const namesOf = ([first, second]: [Contender, Contender]): { first: string; second: string } => ({
  first: first.name,
  second: second.name,
});

/** Nobody else is told that a challenge exists. */
async function ownChallenge(draft: Draft, sender: Member, id: string): Promise<Challenge> {
  const challenge = await draft.get('challenge', id);
  return challenge.sides.some(({ member }) => member === sender.id) ? challenge : refuse('gone');
}

export const challengeHandlers: Handlers<'challenge' | 'acceptChallenge' | 'dropChallenge'> = {
  async challenge(draft, sender, command) {
    const [own, opponent] = [
      await readyCharacter(draft, command.character),
      await readyCharacter(draft, command.opponent),
    ];
    if (own.owner !== sender.id) refuse('not-your-character');
    if (opponent.owner === sender.id) refuse('own-opponent');
    const open = await draft.all('challenge', `challenges:${sender.id}`);
    const playing = await draft.all('table', `playing:${sender.id}`);
    const isSamePair = ({ sides }: { sides?: Contender[] }): boolean =>
      sides?.every(({ character }) => character === own.id || character === opponent.id) ?? false;
    if ([...open, ...playing].some(isSamePair)) refuse('already-challenged');
    const limit = limits.openChallenges;
    if (open.filter(({ sides }) => sides[0].member === sender.id).length >= limit)
      refuse('too-many-challenges', { limit });

    const serial = draft.nextSerial();
    const sides: Challenge['sides'] = [contenderOf(own), contenderOf(opponent)];
    draft.add('challenge', {
      id: `x${serial}`,
      serial,
      at: draft.inputs.now,
      sides,
      private: command.private || undefined,
      timer: draft.root.defaults.timer,
    });
    draft.notices.push({ kind: 'challenged', to: [opponent.owner], facts: namesOf(sides), isPublic: !command.private });
    return `x${serial}`;
  },

  async acceptChallenge(draft, sender, command) {
    const { id, sides, private: isPrivate, timer } = await ownChallenge(draft, sender, command.challenge);
    if (sides[1].member !== sender.id) refuse('not-your-character');
    const duels = (await draft.all('table', `playing:${sender.id}`)).filter((table) => table.sides);
    if (duels.length >= limits.duelsUnderWay) refuse('too-many-duels', { limit: limits.duelsUnderWay });
    const [first, second] = [
      await readyCharacter(draft, sides[0].character),
      await readyCharacter(draft, sides[1].character),
    ];
    draft.remove('challenge', id);
    draft.notices.push({ kind: 'duel', to: [first.owner], facts: namesOf(sides), isPublic: !isPrivate });
    return (await makeDuel(draft, first, second, { private: isPrivate }, timer)).id;
  },

  async dropChallenge(draft, sender, command) {
    const { id, sides } = await ownChallenge(draft, sender, command.challenge);
    draft.remove('challenge', id);
    draft.notices.push({ kind: 'declined', to: [sides[0].member], facts: namesOf(sides), isPublic: false });
  },
};
