// How people write a range and a blast. Like all patterns for details, these are in lower case and without accents.

export const melee = '(?:corpo[ -]a[ -]corpo|melee|cac|c/c)';

export const units = {
  surface: 'm2|metros quadrados',
  metres: 'm|mts?|metros?|metres?|meters?',
  kilometres: 'km|quilometros?|kilometres?|kilometers?',
  feet: "ft|feet|foot|pes?|'",
  squares: 'quadrados?|casas?|squares?|hex',
  centimetres: 'cm',
  yards: 'yd|yards?|jardas?',
};
export const unit = `(?:${Object.values(units).join('|')})`;

export const clauseEnd = '(?= ?(?:[()[\\],;\\t|]|- |\\.?$))';

/** Dice or a bonus, which no distance takes in. */
const otherDetail = ' (?:(?:dano|damage|prof[a-z.]*)[ :]+[+-]?\\d|\\d*d\\d|\\+\\d)';
export const detailEnd = `(?:${clauseEnd}|(?=${otherDetail}))`;

const number = '\\d{1,6}(?:[.,]\\d{1,3})?';
/** The `x` of `3 x 3` is no count of uses. */
const figure = `${number}(?: ?[x×] ?${number}| ?m ?[x×] ?${number}(?= ?m))?`;
const withUnit = `${figure}[ -]?${unit}`;
/** Figures that come before the last, as in `10/30 m`. They are taken together, and asked about. */
const others = `[+-]?(?:(?:${figure}(?: ?${unit})?|${melee})(?:[/-]| (?:/|a|ate|ou|to|or) )){0,3}`;
export const distance = `${others}${withUnit}`;
/** After a label the unit may be missing, unless more words follow: `raio 2 usos` has no radius. */
const labelledDistance = `${others}(?:${withUnit}|${melee}|${figure}(?![.,]\\d)${detailEnd})`;

const rangeLabel = '(?:(?:raio de )?alcance|alc\\.?|distancia|range|reach)(?: maxim[oa]| max\\.?)?';
const blastWord = '(?:area(?: de efeito| of effect)?|aoe|raio(?: de efeito| de acao)?|radius|explosao|blast)';
const blastLabel = `${blastWord}(?:(?: d[ae]| com| em| of)? ${blastWord})?`;
const leadIn = '(?:(?:e|and|de|com|em|em uma?|numa?|with|with a|in a) )?';
const link = '[ :=]*(?:- )?(?:(?:de|of) )?(?:(?:ate|up to) )?';
/** `30m de alcance`, `5 m radius`. */
const before = (label: string): string => `(?:${distance}(?: de| of)?|${figure} de) ${label}`;

export const statements = {
  range: `${leadIn}(?:${rangeLabel}${link}${labelledDistance}|${before(rangeLabel)})`,
  blast:
    `${leadIn}(?:${blastLabel}${link}${labelledDistance}` +
    `(?: de raio| de diametro| radius(?! \\d)| diameter| across)?|${before(blastLabel)})`,
};

const restOfClause = `(?:(?!${otherDetail}| - )[^()[\\],;\\t]|,(?=\\d)){0,40}`;

export const size = '(?:pequen[ao]|medi[ao]|grande|small|medium|large)';

/** Clauses that are about a range or a blast, but give no distance that can be read. */
export const vague = {
  range: `(?:(?:de )?(?:curto|medio|longo|short|medium|long)[ -])?(?:alcance|range)\\b${restOfClause}`,
  blast: `(?:(?:em )?(?:area|aoe|diametro|diameter)\\b|${blastLabel}${link}(?:[a-z]+ ${unit}\\b|${size})|${size} ${blastLabel})${restOfClause}`,
};

/** Only these labels end a name. `Raio` and `Explosão` are often part of one. */
export const plainStatement = `${leadIn}(?:(?:alcance|range|area)${link}${labelledDistance}|${before('(?:alcance|range|area)')})(?![a-z\\d])`;

/** A quick test, which spares most items the long patterns above. */
export const anyReachWord = new RegExp(`${melee}|${rangeLabel}|${blastWord}|diamet|\\d[ -]?${unit}(?![a-z])`);
