import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'editor.new': 'New sheet',
  'editor.rolls': 'Rolls of this sheet',
  'editor.warned': 'You can save it as it is; whoever checks the sheet sees the warning.',
  'editor.required': 'Fill in this field.',
  'editor.oneRoll': 'Write a single roll here, without #.',
  'editor.add': 'Add: {noun}',
  'editor.remove': 'Remove: {name}',
  'editor.unlimited': 'no limit',

  'editor.portrait': 'Portrait',
  'editor.portrait.pick': 'Choose a picture',
  'editor.portrait.drop': 'Remove',
  'editor.portrait.unreadable': 'This picture could not be read. Use PNG, JPEG, WebP or GIF.',
  'editor.colour': 'Colour',
  'editor.colour.side': 'The side’s colour',
  'editor.colour.red': 'Red',
  'editor.colour.orange': 'Orange',
  'editor.colour.green': 'Green',
  'editor.colour.blue': 'Blue',
  'editor.colour.violet': 'Violet',
  'editor.colour.other': 'Another colour',
  'editor.overtaken':
    'Someone saved changes to this sheet, and they are here now, along with yours. Where you both changed something, theirs stands, but money and belongings take both changes.',
  'editor.restored.whole':
    'This is an old draft. Saving it replaces the whole sheet, with anything that has changed since.',
  'editor.rule': 'rule',
  'editor.kit': 'Belongings, money and experience',
  'editor.belonging.example': 'rope, torch…',
  'editor.belonging.count': 'How many',
  'editor.amount': 'Use a whole number, from 0 to {most, number}.',
  'editor.notes': 'Story, looks, goals…',
  'editor.notes.hint': 'Whoever sees the sheet sees its notes. They change no roll.',
  'editor.perTurn': 'Damage per turn',
  'editor.turns': 'Target’s turns',
  'editor.modifier': 'Modifier',
  'editor.on': 'Applies to',
  'editor.value': 'Value',
  'editor.house':
    'House {kind, select, occupation {occupations} weapon {weapons} species {species} class {classes} attribute {attributes} skill {skills} armour {armour} ability {abilities} other {items}}',
} satisfies Translation<typeof portuguese>;
