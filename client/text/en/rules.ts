import type { Translation } from '#shared/text/catalogue.ts';
import type portuguese from '../pt-BR/rules.ts';

export default {
  'rules.open': 'Rules',
  'rules.read': 'Read the rules',
  'rules.of': 'Rules: {ruleset}',
  'sheet.roll': 'Roll {what}',
} satisfies Translation<typeof portuguese>;
