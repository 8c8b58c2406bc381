// How a sheet says that an ability is an attack.
import { clauseStart, type Details } from '../../../reading/details.ts';
import { diceAfter } from './dice.ts';
import { clauseEnd } from './reach-words.ts';

const attack = '(?:ataque|attack)';
const attackRoll = `(?:(?:rolagem|teste|jogada) de ataque|attack roll|${attack})`;
const againstReflex = '(?:contra|vs\\.?|versus|against) reflex(?:os)?';

/** A whole clause, since `bloqueia um ataque` and `ataque -2` say something else. */
export const attackMarker =
  `(?:(?:e (?:um )?|is an |an |ranged |(?:tipo|type)[ :]+)?${attackRoll}` +
  `(?: a distancia| ${againstReflex}|[ :?]+(?:sim|yes))?|${againstReflex})${clauseEnd}`;
const denial = `(?:(?:nao e (?:um )?|sem |not an |no )${attack}|${attack}[ :?]+(?:nao|no))${clauseEnd}`;

/** `ataque d20+5` gives the roll too. Other dice after that word may be damage. */
export function attackIn(details: Details): { attack?: boolean; roll?: string } {
  const roll = diceAfter(details, `${attackRoll}(?=[ :=]*1?d20)`);
  if (details.take(attackMarker, clauseStart) || roll) return { attack: true, roll };
  return details.take(denial, clauseStart) ? { attack: false } : {};
}
