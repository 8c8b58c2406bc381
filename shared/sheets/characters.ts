// Which entries belong to which character.
import { isKit } from '../reading/kit.ts';
import { leftOut, type SheetProblem } from '../reading/report.ts';
import { doubted, type Entry, isRuleIn, type Vocabulary, wholeText } from './entry.ts';

/** What stands above a sheet rather than under the one before it. */
const isPreface = ({ field, heading, label }: Entry): boolean =>
  field === 'player' ||
  field === 'title' ||
  (field === 'unknown' && (heading !== undefined || label === '')) ||
  (heading === 'filled' && field === 'name');

/** A new character begins at a second name, or where the field that opened the last one comes round again. */
export function byCharacter(entries: Entry[], words: Vocabulary): Entry[][] {
  const { fields } = words;
  const isRule = isRuleIn(words);
  const sheets: Entry[][] = [];
  let current: Entry[] = [];
  let openers = new Set<string>();
  const first = entries.find(isRule);
  const firstList = first && fields[first.field]?.kind === 'list' ? first.label : undefined;
  for (const entry of entries) {
    // A list that stood above the first name opens the next sheet too.
    const listOpens = openers.has('name') && entry.label !== '' && entry.label === firstList;
    if (isRule(entry) && (openers.has(entry.field) || listOpens)) {
      const next = current.splice(current.findLastIndex((each) => !isPreface(each)) + 1);
      sheets.push(current);
      [current, openers] = [next, new Set()];
    }
    const opens = entry.field === 'name' || (openers.size === 0 && fields[entry.field]?.kind !== 'list');
    if (isRule(entry) && opens) openers.add(entry.field);
    current.push(entry);
  }
  // A name with no numbers is the player's, or a relative's. Beside the other, it becomes a question.
  const joined: Entry[][] = [];
  const hasNumbers = (sheet: Entry[]): boolean =>
    sheet.some(
      ({ value, field }) => !['detail', 'story', 'player', 'money', 'experience'].includes(field) && /\d/.test(value),
    );
  for (const sheet of [...sheets, current]) {
    const last = joined.at(-1);
    if (last && !(hasNumbers(last) && hasNumbers(sheet))) for (const entry of sheet) last.push(entry);
    else joined.push(sheet);
  }
  return joined.filter((sheet) => sheet.some(isRule));
}

/**
 * Gives what stands around a spreadsheet to its only character. With several there is no telling whose it is, so a
 * rule becomes a question for the character above it, and the rest is named as left out.
 */
export function withSurroundings(sheets: Entry[][], around: Entry[], { fields, things }: Vocabulary): SheetProblem[] {
  const problems: SheetProblem[] = [];
  for (const entry of around.filter(({ field, heading }) => !heading || field === 'unknown')) {
    const owner = sheets.findLast(([first]) => (first?.line ?? 0) < entry.line) ?? sheets[0];
    const isOwned = fields[entry.field]?.kind === 'list' || isKit(entry);
    const isRule = isOwned || (entry.field === 'unknown' && things.looksLikeRule(wholeText(entry)));
    if (owner && sheets.length === 1 && (isRule || entry.field === 'story')) owner.push(entry);
    else if (owner && isRule) owner.push(isOwned ? doubted(entry) : entry);
    else problems.push(leftOut(entry.line, wholeText(entry)));
  }
  return problems;
}
