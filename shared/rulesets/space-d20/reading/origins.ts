// What a species or a class gives, in a post: written out as an export does, or taken from the compendium.
import { copyJson } from '../../../base/json.ts';
import type { Say } from '../../../base/words.ts';
import type { House } from '../../../house/house.ts';
import { Details, withDetails } from '../../../reading/details.ts';
import { entryMeant } from '../../../reading/house-words.ts';
import type { FieldValue, PostPart, Quote } from '../../../reading/reading.ts';
import { noRule, type Report, wordChoice } from '../../../reading/report.ts';
import { allOf, textIn } from '../../../reading/values.ts';
import { flat, withSign } from '../../../reading/words.ts';
import { grantsOf, originKinds, takeOrigin } from '../house.ts';
import { type Entry, type Grant, sheetSchema } from '../schemas.ts';
import type { Sheet } from '../sheet.ts';
import { grantLabels, grantTargets } from './fields.ts';

export const readGrants = (entries: FieldValue[], report: Report): Grant[] =>
  originKinds.flatMap((by) =>
    allOf(entries, `${by}Grants`).flatMap((entry) => {
      const details = new Details(entry);
      const to = (Object.keys(grantTargets) as Grant['to'][]).find((each) =>
        details.has(flat(grantTargets[each].join('|'))),
      );
      if (!to) report.ask(entry, 'what-is', { text: entry.value }, noRule);
      const value = details.number('') ?? 0;
      if (!to || !details.finish(report)) return [];
      return [{ by, to, name: to === 'hp' ? '' : textIn({ ...entry, value: details.name }, report), value }];
    }),
  );

export const grantParts = ({ granted = [] }: Sheet, say: Say, quote: Quote): PostPart[] =>
  originKinds.map((by) => [
    say(...grantLabels[by]),
    granted
      .filter((grant) => grant.by === by)
      .map(({ to, name, value }) =>
        withDetails(quote(name || say('PV', 'HP')), [
          `${to === 'advantage' ? '' : `${withSign(value)} `}${say(...grantTargets[to])}`,
        ]),
      ),
  ]);

/** Gives the sheet what its species and class have in the compendium, unless the post says what they gave. */
export function withOrigins(read: object, entries: FieldValue[], report: Report, house: House<Entry>): object {
  const sheet = house.entries.length > 0 && sheetSchema.safeParse(read).data;
  if (!sheet) return read;
  const written = copyJson(sheet);
  for (const kind of originKinds) {
    const entry = allOf(entries, kind).find(({ id }) => !report.setAside.has(id));
    const origin = entry && entryMeant(house, kind, entry.value);
    if (!entry || !origin || sheet.granted?.some(({ by }) => by === kind)) continue;
    const choices = [wordChoice('included'), wordChoice('not-included')];
    const answer =
      grantsOf(origin).some(({ value }) => value) && report.ask(entry, 'holds-grants', { name: origin.name }, choices);
    takeOrigin(sheet, house, origin, answer === 'not-included' ? undefined : written);
  }
  return sheet;
}
