import { unquoted } from '../../../reading/quoting.ts';
import { flat, fold } from '../../../reading/words.ts';

const effect =
  /\b(?:ataque|attack|dano|damage|heals|teste|rolagem|test|roll|condicao|condition|alcance|range|area|raio|radius|explosao|blast|melee|corpo a corpo|reflexos?|turnos?|turns?|cargas|charges|doses?|recupera|restaura|restores)\b/;
/** `(absorve 5)` or `(voa 20 m)`. */
const doesSoMuch = /\([a-z]{3,} \d/;
const consumable =
  /\b(?:pocao|pocoes|elixir(?:es)?|antidotos?|estimulantes?|bandage(?:m|ns)|ataduras?|curativos?|remedios?|injec(?:ao|oes)|primeiros socorros|potions?|antidotes?|stim(?:ulant|pack|pak)?s?|bandages?|first aid)\b/;

/** Among the items, it speaks of an effect or is something that a fighter uses up. A rope is neither. */
export const mayBeUsed = (text: string): boolean =>
  doesSoMuch.test(flat(text)) || [effect, consumable].some((sign) => sign.test(fold(unquoted(text))));
