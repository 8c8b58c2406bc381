import type { Translation } from '../../base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'proof.entry': 'Entry {seq, number, ::group-off}',
  'proof.flaw.broken-link':
    'this roll does not follow from the one before. Its link was changed, or a roll before it is missing.',
  'proof.flaw.wrong-face': 'the proof does not give the faces that it claims.',
  'proof.flaw.other-face': 'the faces shown are not the proven ones.',
  'proof.flaw.wrong-total': 'the total is not what the dice and modifiers add up to.',
  'proof.flaw.no-proof': 'a public roll came without a readable proof.',
  'proof.flaw.wrong-nonce': 'your roll did not use the number that this browser picked.',
  'proof.flaw.missing-roll':
    'the rolls up to here do not reach the expected commitment. A roll is missing, or the last one was changed.',
  'proof.flaw.withheld-roll': 'dice were rolled in public here, but the roll is not shown.',
  'proof.flaw.unexpected-import': 'the chain of rolls started again where it must not.',
} satisfies Translation<typeof portuguese>;
