// What `rodada verify` prints.
import type { Examination } from '#shared/archive/examine.ts';
import type { Run } from '#shared/audit/audit.ts';
import { fingerprintOf } from '#shared/audit/fingerprint.ts';
import type { Contradiction } from '#shared/audit/story/model.ts';
import { entriesWith, type Unchecked } from '#shared/audit/unchecked.ts';
import { fightsIn, type RecordedFight, type Stretch } from '#shared/table/fights.ts';
import { stretchOf } from '#shared/text/export/select.ts';

export const contradictions: Record<Contradiction, string> = {
  'out-of-place': 'this cannot have happened at this point of the fight.',
  'wrong-undo': 'this is not an action that could be undone or redone here.',
  'wrong-roll': 'the roll does not have the dice or the total that it should.',
  'missing-numbers': 'numbers are left out for a fighter who was not veiled, or told for one who was.',
  'wrong-attack': 'this does not agree with the attack before it, or an attack was left unanswered.',
  'wrong-hit': 'the hit or miss does not follow from the totals.',
  'wrong-critical': 'the critical, or the lack of one, does not follow from the totals.',
  'wrong-damage': 'the damage or healing is not what its parts add up to.',
  'wrong-test': 'the result does not follow from the total and the difficulty.',
  'wrong-fall': 'a fighter goes down unhurt, or fights on when out.',
  'wrong-winner': 'the winner does not agree with the rest of the record.',
  'other-telling': 'the GMs and the players are told different things.',
  'other-table': 'the saved table is not what the events leave.',
};

const unchecked: [Unchecked, string][] = [
  ['secret-dice', 'The faces of secret dice, which have no proof'],
  ['veiled-total', 'The totals of veiled fighters, whose modifiers are not in this file'],
  ['veiled-damage', 'The damage to veiled fighters, which is not in this file'],
  ['adjusted', 'Verdicts that the GM adjusted'],
  ['overruled', 'Numbers that the GM set'],
  ['ended-by-gm', 'The winner of a fight that the GM, or something secret, ended'],
];
const mostListed = 10;

export const printable = (text: string): string => text.replace(/\p{C}/gu, ' ');

function describeRun({ first, last, rolls, imported }: Run): string {
  const origin = imported ? `After the import at entry ${imported}` : 'From the start';
  return `${origin}: ${rolls} rolls, from ${first} to ${last}`;
}

function diceLines({ runs }: Examination): string[] {
  const imports = [
    ...runs.map(describeRun),
    'An import starts a new chain, and nothing proves that the old one ended there.',
    'Compare the end of each chain with the table that it was rolled at.',
  ];
  return [
    `Public rolls checked: ${runs.reduce((all, { rolls }) => all + rolls, 0)}. Every proof holds.`,
    `First commitment: ${runs[0]?.first}`,
    `Last commitment:  ${runs.at(-1)?.last}`,
    ...(runs.length > 1 ? imports : []),
  ];
}

function resultOf({ ending }: RecordedFight): string {
  if (!ending) return 'unfinished';
  const names = ending.event.winners.map(({ name }) => name);
  return names.length > 0 ? `won by ${names.join(', ')}` : 'no winner';
}

function fingerprintLines({ publicLog }: Examination, asked?: Stretch): string[] {
  const line = (stretch: Stretch, what: string): string =>
    `  ${fingerprintOf(publicLog, stretch)}  entries ${stretch.from}-${stretch.to}: ${what}`;
  const whole = stretchOf(publicLog, { kind: 'log' });
  return [
    'Fingerprints of the public record:',
    ...fightsIn(publicLog).map((fight, index) => line(fight, `fight ${index + 1}, ${resultOf(fight)}`)),
    ...(whole ? [line(whole, 'the whole log')] : []),
    ...(asked ? [line(asked, 'as asked')] : []),
  ];
}

function listed(entries: number[]): string {
  const more = entries.length > mostListed ? ` and ${entries.length - mostListed} more` : '';
  return `${entries.length === 1 ? 'entry' : 'entries'} ${entries.slice(0, mostListed).join(', ')}${more}`;
}

function uncheckedLines({ head, log }: Examination): string[] {
  const isGm = head.viewer.role === 'gm';
  const here = unchecked.flatMap(([kind, words]) => {
    const entries = entriesWith(log, kind);
    return entries.length > 0 ? `${words}: ${listed(entries)}` : [];
  });
  const always = [
    'Names and texts, who chose each nonce, and whether modifiers, effects and turns follow the sheets and the rules',
    ...(isGm ? [] : ['How much damage each fighter had in all, and so when they went down']),
  ];
  const beyond = isGm
    ? 'secrets, any detail of an event that only the GMs got, times, portraits, and the saved table but for its phase, round, winner, damage, veils and who is out'
    : 'private events, times, and the saved view but for its phase, round, winner, veils and who is out';
  return [
    'Not checked:',
    ...[...here, ...always].map((words) => `  ${words}.`),
    `Neither checked nor in any fingerprint: ${beyond}.`,
  ];
}

/** For an archive that passed. */
export const report = (examination: Examination, asked?: Stretch): string =>
  [
    ...diceLines(examination),
    'No contradiction found among totals, hits, criticals, damage, tests, rounds, undos and winners.',
    '',
    ...fingerprintLines(examination, asked),
    '',
    ...uncheckedLines(examination),
    '',
    'A careful edit can pass these checks, but it changes the fingerprints.',
    'Compare them with a closing card or a post from the live table.',
  ]
    .map(printable)
    .join('\n');
