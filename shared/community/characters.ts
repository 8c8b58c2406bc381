import { firstCharacters } from '../base/characters.ts';
import { read } from '../base/fields.ts';
import { sameJson } from '../base/json.ts';
import { limits } from '../base/limits.ts';
import { nameKey } from '../base/names.ts';
import { refuse } from '../base/refusal.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { schemasOf } from '../rulesets/schemas.ts';
import { type Handlers, isReferee, isRivalIn, mayReview } from './commands.ts';
import type { Draft } from './draft.ts';
import { unranked } from './ranking.ts';
import type { Character, Member, Version } from './records.ts';
import { refereesOf } from './results.ts';

export function checkedSheet(rules: Ruleset, given: unknown): Version['sheet'] {
  const sheet = read(schemasOf(rules).sheet, given, ['sheet']);
  const limit = limits.characterBytes;
  return JSON.stringify(sheet).length > limit ? refuse('message-too-big', { limit: limit / 1024 }) : sheet;
}

/** With any other sheet, a duel could not start. */
export const canFight = (rules: Ruleset, { sheet }: Version): boolean => rules.capacity(sheet) > 0;

function show(rules: Ruleset, character: Character, { name, colour, sheet }: Version): void {
  const words = rules
    .describe(sheet)
    .flatMap(({ group, value }) => (group === 'identity' && typeof value === 'string' && value) || []);
  Object.assign(character, { name, colour, calling: firstCharacters(words.join(' · '), limits.nameLength) });
}

async function newCharacter(draft: Draft, sender: Member): Promise<Character> {
  const own = await draft.all('character', `characters:${sender.id}`);
  if (own.length >= limits.characters) refuse('too-many-characters', { limit: limits.characters });
  const id = `c${draft.nextSerial()}`;
  draft.add('sheets', { id });
  return draft.add('character', { id, owner: sender.id, name: '', calling: '', revision: 0, standing: unranked });
}

async function presentCharacter(draft: Draft, id: string): Promise<Character> {
  const character = await draft.get('character', id);
  return character.retired ? refuse('gone') : character;
}

/** Their record stays. What they had yet to fight is dropped, and a bracket passes their opponent on. */
export async function retire(draft: Draft, characters: Character[], owner: string): Promise<void> {
  for (const character of characters) {
    Object.assign(character, { retired: true, proposal: undefined });
    delete (await draft.get('sheets', character.id)).proposed;
  }
  const isTheirs = ({ sides }: { sides?: { character: string }[] }): boolean =>
    characters.some(({ id }) => sides?.some(({ character }) => character === id));
  for (const { id } of (await draft.all('challenge', `challenges:${owner}`)).filter(isTheirs))
    draft.remove('challenge', id);
}

export const characterHandlers: Handlers<'saveCharacter' | 'reviewCharacter' | 'retireCharacter'> = {
  async saveCharacter(draft, sender, { name, colour, revision, ...command }) {
    const version = { name, colour, sheet: checkedSheet(draft.rules, command.sheet) };
    const character = await (command.character
      ? presentCharacter(draft, command.character)
      : newCharacter(draft, sender));
    if (character.owner !== sender.id) refuse('not-your-character');
    if (command.character && revision !== character.revision) refuse('changed-meanwhile');
    const namesake = await draft.at('character', 'names', nameKey(name));
    if (namesake && namesake !== character) refuse('name-taken', { name });

    const sheets = await draft.get('sheets', character.id);
    const wasWaiting = character.proposal && character.proposal.returned === undefined;
    // Going back to the approved version withdraws the edit.
    const isEdit = !sameJson(version, sheets.approved);
    sheets.proposed = isEdit ? version : undefined;
    character.proposal = isEdit ? { name, serial: draft.nextSerial() } : undefined;
    character.revision += 1;
    if (!character.approved) show(draft.rules, character, version);
    if (isEdit && !wasWaiting) {
      draft.notices.push({ kind: 'review', to: await refereesOf(draft), facts: { first: name }, isPublic: false });
    }
    return character.id;
  },

  /** The revision is that of the version which the referee read, so a later edit is never approved unseen. */
  async reviewCharacter(draft, sender, { revision, approve, note = '', ...command }) {
    const character = await presentCharacter(draft, command.character);
    const sheets = await draft.get('sheets', character.id);
    const { proposal } = character;
    const { proposed } = sheets;
    if (revision !== character.revision || !proposal || !proposed) refuse('changed-meanwhile');
    if (!mayReview(sender, character)) refuse('own-character');
    if (approve && !canFight(draft.rules, proposed)) refuse('cannot-fight');
    character.revision += 1;
    const notice = { to: [character.owner], facts: { first: proposed.name }, isPublic: approve };
    draft.notices.push({ kind: approve ? 'approved' : 'returned', ...notice });
    if (!approve) return void (proposal.returned = note);
    Object.assign(sheets, { approved: proposed, proposed: undefined });
    Object.assign(character, { approved: true, proposal: undefined });
    show(draft.rules, character, proposed);
  },

  async retireCharacter(draft, sender, command) {
    const character = await presentCharacter(draft, command.character);
    if (character.owner !== sender.id && !isReferee(sender)) refuse('not-your-character');
    const playing = await draft.all('table', `playing:${character.owner}`);
    const isFighting = playing.some(({ sides }) => sides?.some((side) => side.character === character.id));
    if (isFighting) refuse('character-busy');
    if (character.owner !== sender.id && sender.rank !== 'founder') {
      if (isRivalIn(await draft.all('tournament', 'running'), sender.id, character.id)) refuse('own-duel');
    }
    await retire(draft, [character], character.owner);
  },
};
