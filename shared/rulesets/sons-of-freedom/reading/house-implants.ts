// A house implant in a post: by its name in the compendium, or written out with all that it does.
import type { Pair, Say } from '../../../base/words.ts';
import type { House } from '../../../house/house.ts';
import { Details, withDetails } from '../../../reading/details.ts';
import { entryMeant } from '../../../reading/house-words.ts';
import type { FieldValue, Quote } from '../../../reading/reading.ts';
import { leaveOut, type Report, wordChoice } from '../../../reading/report.ts';
import { choose, textIn, unbracketed } from '../../../reading/values.ts';
import { flat, withSign } from '../../../reading/words.ts';
import { implantBonusNames, implantTraits, type Region, regions } from '../implants.ts';
import type { Entry, HouseImplant } from '../schemas.ts';
import { implantFrom } from '../warnings.ts';

const marker: Pair = ['implante da casa', 'house implant'];

const regionWords: Record<Region, Pair> = {
  eyes: ['olhos', 'eyes'],
  arms: ['braços', 'arms'],
  legs: ['pernas', 'legs'],
  thorax: ['tórax', 'thorax'],
  brain: ['cérebro', 'brain'],
};

const effectWords: Record<Exclude<keyof HouseImplant, 'name' | 'region'>, Pair> = {
  initiative: ['iniciativa', 'initiative'],
  intTests: ['testes mentais', 'mental tests'],
  armAttack: ['golpe de braço', 'arm attack'],
  kick: ['chute', 'kick'],
  armAbsorb: ['bloqueio', 'arm block'],
  dodge: ['esquiva', 'dodge'],
  resistance: ['contra ataques', 'against attacks'],
  alertness: ['prontidão', 'alertness'],
  repair: ['reparo', 'repair'],
  bulletproof: ['prova de balas', 'bulletproof'],
  missiles: ['mísseis', 'missiles'],
};

const either = (words: Pair): string => flat(words.join('|'));

export const isWrittenOut = (text: string): boolean => new RegExp(`\\((?:${either(marker)})\\b`).test(flat(text));

function writtenOut(entry: FieldValue, report: Report): HouseImplant[] {
  const details = new Details(entry);
  details.has(either(marker));
  const bonuses = implantBonusNames.map((bonus) => [bonus, details.number(either(effectWords[bonus]))]);
  const traits = implantTraits.map((trait) => [trait, details.has(either(effectWords[trait])) || undefined]);
  const region =
    regions.find((each) => details.has(either(regionWords[each]))) ??
    choose(
      entry,
      report,
      'which-region',
      regions.map((value) => ({ value, key: `region.${value}` as const })),
      details.name,
    );
  if (!region || !details.finish(report)) return [];
  const name = textIn({ ...entry, value: details.name }, report);
  return [{ name, region, ...Object.fromEntries([...bonuses, ...traits]) }];
}

function fromCompendium(entry: FieldValue, report: Report, house: House<Entry>): HouseImplant[] | undefined {
  const { name } = new Details(entry);
  const meant = entryMeant(house, 'implant', name);
  if (!meant) return undefined;
  // A description may repeat the compendium's numbers, and no others.
  const text = unbracketed(entry.value.slice(name.length));
  const differs = (text.match(/-?\d+/g) ?? []).some((number) => !Object.values(meant).includes(Number(number)));
  const answer =
    differs && report.ask(entry, 'unread-detail', { text, item: meant.name }, [wordChoice('without-it'), leaveOut]);
  return answer === leaveOut.value ? [] : [implantFrom(meant)];
}

/** Nothing comes back for a part that is no house implant. */
export function houseImplantsIn(entry: FieldValue, report: Report, house: House<Entry>): HouseImplant[] | undefined {
  const read = isWrittenOut(entry.value) ? writtenOut(entry, report) : fromCompendium(entry, report, house);
  for (const { name } of read ?? []) report.became(entry, { kind: 'implant', name });
  return read;
}

export const houseImplantText = (implant: HouseImplant, say: Say, quote: Quote): string =>
  withDetails(quote(implant.name), [
    say(...marker),
    say(...regionWords[implant.region]),
    ...implantBonusNames.map(
      (bonus) => implant[bonus] !== undefined && `${say(...effectWords[bonus])} ${withSign(implant[bonus])}`,
    ),
    ...implantTraits.map((trait) => implant[trait] && say(...effectWords[trait])),
  ]);
