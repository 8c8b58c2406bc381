import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'home.title': 'Your RPG’s fights, live, with no sums to do.',
  'home.pitch':
    'Rodada rolls the dice, applies the rules and shows whose move it is, on everyone’s phone. Nothing to install and no sign-up: just send the link.',
  'home.offers': 'Start something new',
  'home.practise': 'Practise against the computer',
  'home.practise.hint': 'Pick a character and fight now, with nobody to wait for.',
  'home.create': 'Create a table',
  'home.create.hint': 'Be the GM for your friends, from scratch or with a ready-made fight.',
  'home.found': 'Start a community',
  'home.found.hint': 'For a whole forum: standing characters, challenges and tournaments.',

  'home.yours': '{kind, select, table {Your tables} community {Your communities} other {Your tables and communities}}',
  'home.showAll': 'Show all {count}',
  'home.community': 'Community',
  'home.waiting': 'Waiting for you',
  'home.lost': 'no access',
  'home.forget': 'Forget {name}',
  'home.forget.table': 'The table stays, but this browser loses its way in. To come back you will need your link.',
  'home.forget.community':
    'The community stays, but this browser loses its way in. To come back, you will need your personal link.',
  'home.paste': 'Paste the link of a table or a community',
  'home.paste.open': 'Open',
  'home.paste.wrong': 'This is not the link of a table or a community at {host}.',

  'home.examples': 'Or run a ready-made fight',
  'example.sons-of-freedom': 'Duel in the alley',
  'example.sons-of-freedom.hint': 'one against one',
  'example.sons-of-freedom.map': 'Shoot-out in the car park',
  'example.sons-of-freedom.map.hint': 'two against two, on a map',
  'example.space-d20': 'Ambush at dock 7',
  'example.space-d20.hint': 'against a gang, on a map',
} satisfies Translation<typeof portuguese>;
