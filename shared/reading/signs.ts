// Signs of what a text is, whatever the rule book.
import { reveal, unquoted } from './quoting.ts';
import { flat, fold } from './words.ts';

const dice = /(?:^|[^a-z\d])\d{0,3}d(?:\d{1,3}|%)(?![\d])/;
/** Neither a telephone's `+55 11`, nor the dash of `12-03` or `AK-47`. */
const signedNumber = /(?:\+ ?|(?:^|[^a-z\d]|^[a-z]{3})-)\d{1,2}(?![\d]|[ -]?\(?\d\d)/;

export const hasRuleNumber = (text: string): boolean =>
  [dice, signedNumber].some((sign) => sign.test(flat(reveal(text))));

const notAtHand = new RegExp(
  '\\b(?:(?:perd|vend|destru|remov|proib|pretend)id[ao]s?|perdeu|vendeu|' +
    '(?:quebr|roub|confisc|emprest|bloque|desativ|danific|troc|desej|planej|descart|abandon|recus|emperr)ad[ao]s?|' +
    'futur[ao]s?|desejos?|pretend[eo]|comprar|em breve|pendentes?|aguardando|inativ[ao]s?|disponive(?:l|is)|' +
    'opcoes|loja|brinquedo|fals[ao]s?|no longer|lost|broken|sold|stolen|wish|wishlist|wanted|future|toy)\\b',
);
const denial = /\b(?:nao|sem|nunca|ex|quer|quero|not|never)\b/;

/** It says that something is lost, wished for or otherwise not at hand. In a long text, a `não` may be about anything. */
export function disowns(text: string): boolean {
  const words = fold(unquoted(text));
  return notAtHand.test(words) || (denial.test(words) && words.split(' ').length <= 5);
}

/** The same of a remark on an item, where a lone participle, such as `(apreendida)`, may say so too. */
export const castsDoubt = (remark: string): boolean =>
  disowns(remark) || /^[a-z]+(?:[ai]d[ao]s?|ed)$/.test(fold(remark));

/** Running words, as opposed to a name or a list. What is in brackets or quotes does not count. */
export function isProse(text: string): boolean {
  const open = text.replace(/[([][^()[\]]*[)\]]|\p{Co}/gu, ' ').trim();
  const longest = Math.max(...open.split(/[,;|•:\t]| - /).map((run) => run.match(/\p{L}+/gu)?.length ?? 0));
  return longest >= (/[!?]$/.test(open) ? 1 : open.endsWith('.') ? 4 : 7);
}

const accessory = new RegExp(
  '^(?:\\d+x? |uma? )?(?:municao|municoes|balas?|cartuchos?|pentes?|carregador(?:es)?|bainhas?|coldres?|capas?|estojos?|' +
    'caixas? de (?:municao|balas)|kits? de limpeza|pedras? de amolar|manua(?:l|is)|pingentes?|chaveiros?|ammo|bullets?|holsters?|sheaths?)\\b' +
    '(?!.* (?:com|with) )',
);

/** It goes with a weapon, and is none. */
export const isAccessory = (text: string): boolean => accessory.test(fold(unquoted(text))) && !hasRuleNumber(text);

/** How a form's own instructions begin. */
export const instruction =
  '(?:escolh[ae]|escreva|coloque|distribua|descreva|insira|preencha|liste|consulte|choose|pick|opcional|obrigat[oó]rio|' +
  'm[aá]ximo de|m[ií]nimo de|no m[aá]ximo|no m[ií]nimo|todos come[cç]am|nome (?:e sobrenome|do seu|da sua|completo))';

/** A telephone number or an e-mail address. `1998-2004` is a span of years. */
export const hasContact = (text: string): boolean =>
  /\b(?![12]\d{3}[- ][12]\d{3})9?\d{4}[- ]\d{4}\b|\w@\w+\.\w/.test(text);
