import type { Translation } from '#shared/text/catalogue.ts';
import type portuguese from '../pt-BR/record.ts';

export default {
  'proof.title': 'Checking the dice',
  'proof.proven': 'Dice checked',
  'proof.failed': 'Check failed',
  'proof.alarm': 'The dice at this table failed a check.',
  'proof.details': 'See why',
} satisfies Translation<typeof portuguese>;
