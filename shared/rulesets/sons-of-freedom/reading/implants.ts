import type { Say } from '../../../base/words.ts';
import type { Field, FieldValue } from '../../../reading/reading.ts';
import { type Choice, leaveOut, type ProblemKey, type Report } from '../../../reading/report.ts';
import { pieces } from '../../../reading/values.ts';
import { fold, phrasesOf, vocabulary } from '../../../reading/words.ts';
import { type ImplantId, implantIds, implants, isImplant, type Region, regions } from '../implants.ts';

const regionLabels: Record<Region, string> = {
  eyes: 'olhos, olho, ocular, eyes, eye',
  arms: 'braços, braço, membros superiores, arms, arm',
  legs: 'pernas, perna, membros inferiores, legs, leg',
  thorax: 'tórax, tronco, torso, peito, thorax, chest',
  brain: 'cérebro, cerebral, cabeça, brain, head',
};
const regionOf = vocabulary(regionLabels);

const withPrefixes = (label: string): string[] =>
  ['', 'implante ', 'implantes ', 'implante de ', 'implante nos ', 'implante nas ', 'implante no ', 'implants '].map(
    (prefix) => prefix + label,
  );

export const regionFields: Record<string, Field> = Object.fromEntries(
  regions.map((id) => [id, { kind: 'list', labels: phrasesOf(regionLabels[id]).flatMap(withPrefixes).join() }]),
);

/** The Portuguese name, the English one, then other spellings. */
const names: Record<ImplantId, string> = {
  infrared: 'visão infravermelha, infrared vision, infravermelho, infravermelha, visão infravermelho, infrared',
  'enhanced-vision': 'visão melhorada, enhanced vision, visão aprimorada, improved vision',
  recorder: 'registro, recorder, gravador, recording, record',
  'arm-strength': 'super força (braços), super strength (arms)',
  'steel-arms': 'proteção de aço, steel arms, braços de aço, steel protection, steel plating, steel guard',
  'arm-mount': 'acoplagem, arm mount, acoplamento, mount, coupling',
  'leg-strength': 'super força (pernas), super strength (legs)',
  'super-jump': 'super salto, super jump, super pulo',
  'super-speed': 'super velocidade, super speed',
  bulletproof: 'prova de balas, bulletproof, à prova de balas, prova de bala, à prova de bala',
  'self-repair': 'manutenção, self-repair, maintenance, autorreparo',
  missiles: 'mísseis, missiles, míssil, missile',
  languages: 'idiomas, languages, idioma, línguas',
  reflexes: 'reflexos, reflexes, reflexo',
  awake: 'desperto, awake, desperta, awakened',
};
const implantOf = vocabulary(names);
const strengthOf = vocabulary({ strength: 'super força, força, super strength, strength' });

export function implantText(id: ImplantId, say: Say): string {
  const [portuguese = '', english = ''] = phrasesOf(names[id]);
  return say(portuguese, english);
}

const choicesOf = (ids: ImplantId[]): Choice[] => ids.map((value) => ({ value, key: `term.${value}` }));

/** Parts `super força nas pernas` into the implant and the regions that it names. */
function partsOf(text: string): { name: string; named: Region[] } {
  const words = fold(text).split(' ');
  const name = words.filter((word) => !regionOf(word) && !/^(n[oa]s?|d[oa]s|em|in|the|e|and)$/.test(word)).join(' ');
  return { name: name.replace(/ de$/, ''), named: words.flatMap((word) => regionOf(word) ?? []) };
}

function implantsIn(text: string, { line, field }: FieldValue, report: Report, expected: boolean): ImplantId[] {
  const heading = regions.filter((region) => region === field);
  const { name, named } = partsOf(text);
  const places = [...new Set([...heading, ...named])];
  const ask = (key: ProblemKey, choices: Choice[]): ImplantId[] =>
    [report.ask(line, key, { text }, choices) ?? ''].filter(isImplant);

  if (strengthOf(name)) {
    const both: ImplantId[] = ['arm-strength', 'leg-strength'];
    const meant = both.filter((id) => places.includes(implants[id].region));
    const clear = meant.length === places.length && meant.length === (heading.length || named.length);
    return clear && meant.length > 0 ? meant : ask('which-region', choicesOf(both));
  }
  const id = implantOf(text) ?? implantOf(name);
  if (id)
    return places.every((place) => place === implants[id].region)
      ? [id]
      : ask('wrong-region', [...choicesOf([id]), leaveOut]);

  // A description in brackets or after a dash repeats what the book says.
  const [, head, remark] = /^(.+?)(?: ?[([:]| - | (?=\+\d))(.+)$/.exec(text) ?? [];
  if (head && remark && (implantOf(head) ?? implantOf(partsOf(head).name) ?? strengthOf(partsOf(head).name))) {
    report.note(line, 'left-out', { text: remark.replace(/[)\]]/, '') });
    return implantsIn(
      [head, ...partsOf(remark).named].join(' '),
      { line, field, label: '', value: '' },
      report,
      expected,
    );
  }
  if (expected) {
    const likely = implantIds.filter((each) => places.includes(implants[each].region));
    return ask('unknown-implant', [...choicesOf(likely), leaveOut]);
  }
  report.note(line, 'unknown-implant', { text });
  return [];
}

const separator = /[,;|•/\t]| \+ | (?:e|and) (?!(?:n[oa]s )?(?:pernas|bracos|legs|arms)\b)/;

export function readImplants(entries: FieldValue[], report: Report): ImplantId[] {
  const heading = entries.findIndex(({ field }) => field === 'implants');
  return entries.flatMap((entry, index) => {
    if (entry.field !== 'implants' && !Object.hasOwn(regionFields, entry.field)) return [];
    // Away from a list of implants, `Olhos: castanhos` is only a description.
    const expected = heading >= 0 && index >= heading;
    return pieces(entry.value, separator).flatMap((text) => implantsIn(text, entry, report, expected));
  });
}
