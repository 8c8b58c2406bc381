import type { Translation } from '../../base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'notice.move': 'Your move',
  'notice.defence': 'Defend yourself',
  'notice.test': 'The GM asks for a test',
  'notice.verdict': 'A verdict waits for you',
  'notice.deadline': 'Your deadline is near',
  'notice.deserted': 'The table has paused: three deadlines in a row passed',
  'notice.until': 'Deadline:',
  'notice.linked': 'This channel now follows <b>{table}</b> on Rodada.',
  'notice.awaits':
    '{kind, select, defence {<b>{names}</b> to defend} test {<b>{names}</b> to roll a test} verdict {Waiting for the <b>GM</b>’s verdict} deserted {The table waits for the <b>GM</b>} other {<b>{names}</b> to move}}',
} satisfies Translation<typeof portuguese>;
