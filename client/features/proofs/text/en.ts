import flaws from '#shared/audit/text/en.ts';
import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  ...flaws,
  'proof.how':
    'Before each roll, the server seals a secret and shows everyone the seal, called a commitment. To roll, it opens the secret, which fixes the faces together with a number picked by the roller. Your browser checks the seal, works out the dice and the sums again, and only then marks the roll ✓.',
  'proof.yours': 'You rolled here, and the number used is indeed the one that this browser picked.',
  'proof.advice':
    'The server, or something between it and you, changed the record; restoring an old backup does this too. Tell the table, and compare the commitment below before you accept the result.',
  'proof.more': 'And {count} more.',
  'proof.commitment': 'Current commitment',
  'proof.copy': 'Copy',
  'proof.compare': 'Everyone at the table should see the same one. It changes with every public roll.',
  'proof.limits':
    'Secret rolls never earn a ✓, even once revealed. A proof does not stop the server from ignoring a command, nor someone who can read its database from foreseeing their own rolls.',
  'proof.raw': 'See the proof',
  'proof.acknowledge': 'Put the warning away (the ✗ marks stay)',
  'proof.first': 'The table’s first commitment',
} satisfies Translation<typeof portuguese>;
