import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'compendium.hint':
    'House content, which everyone sees and players pick from when they build a sheet. Changing it alters no existing sheet.',
  'compendium.hint.read': 'House content, to pick from when you build a sheet.',
  'compendium.empty': 'There is no house content yet, so the book stands.',
  'compendium.search': 'Search ({count} of {limit} entries)',
  'compendium.notFound': 'No entry has that name.',
  'compendium.show': 'Show {count}',
  'compendium.kind':
    '{kind, select, occupation {Occupation} implant {Implant} weapon {Weapon} species {Species} class {Class} attribute {Attribute} skill {Skill} armour {Armour} ability {Ability} item {Item} other {Condition}}',
  'compendium.note': 'Description (optional)',
  'compendium.remove': 'Remove from the compendium',
  'compendium.remove.warning': 'This cannot be undone. Sheets that have {name} stay as they are, and may be flagged.',
  'compendium.overtaken': 'Someone else saved before you: {text}',
  'compendium.removed': 'Someone else has removed this entry.',
  'compendium.theirs': 'Discard mine',
  'compendium.mine': 'Keep mine',
  'compendium.limits.edit': 'Change limits',
  'compendium.limits.hint': 'Left empty, the usual one holds. A sheet beyond the limits plays with a flag.',
  'compendium.limits.points': 'Points',
  'compendium.limits.highest': 'Highest value',
  'compendium.limits.adjustment': 'Highest adjustment',
  'compendium.file.name': 'compendium',
  'compendium.file.download': 'Download a file',
  'compendium.file.open': 'Open a file',
  'compendium.file.badEntry': 'Entry {number} of the file: {reason}',
  'compendium.file.plan':
    'The file {added, plural, =0 {brings no new entry} one {brings # new entry} other {brings # new entries}} and {replaced, plural, =0 {replaces none} other {replaces # of the same name}}.{limits, select, true { The limits change too.} other {}}',
  'compendium.file.whole':
    '{count, plural, one {Remove the entry that the file lacks} other {Remove the # entries that the file lacks}}',
  'compendium.file.apply': 'Bring into the compendium',
  'compendium.file.opened': 'The compendium is up to date.',
} satisfies Translation<typeof portuguese>;
