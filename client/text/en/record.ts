import type { Translation } from '#shared/text/catalogue.ts';
import type portuguese from '../pt-BR/record.ts';

export default {
  'proof.title': 'Checking the dice',
  'proof.proven': 'Dice checked',
  'proof.failed': 'Check failed',
  'proof.alarm': 'The dice at this table failed a check.',
  'proof.details': 'See why',
  'export.open': 'Export',
  'export.exchange': 'Export this exchange',
  'archive.download': 'Download the table’s archive',
  'archive.open': 'Open a table’s archive',
  'archive.opening': 'Checking the archive…',
  'archive.opened': 'The table is open. Under People, make a new link for each player.',
  'archive.saved':
    '{role, select, gm {Archive downloaded. It includes the GM’s secrets.} other {Archive downloaded, with what you may see.}}',
  'archive.tooBigToOpen': 'Archive downloaded, but it is over the {limit} MB that a server will open.',
} satisfies Translation<typeof portuguese>;
