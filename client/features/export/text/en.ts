import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'export.what': 'What to export',
  'export.scope.exchange': 'Exchange: {who} against {target}',
  'export.scope.fight': 'Fight of {at, date, short}, {at, time, short}',
  'export.scope.log': 'The whole log',
  'export.earlier': 'Look for earlier fights',
  'export.format': 'Format',
  'export.format.bbcode': 'BBCode',
  'export.format.whatsapp': 'WhatsApp',
  'export.format.markdown': 'Markdown',
  'export.chat': 'Include the chat',
  'export.secrets': 'Include what was secret',
  'export.secrets.hint': 'Whispers and rolls that not everyone saw.',
  'export.fingerprint': 'Fingerprint of the public record, entries {from}-{to}: {code}',
  'export.preview': 'Preview',
  'export.cut': 'The preview shows only the start; copying and downloading take it all.',
  'export.tooLong': 'A phpBB forum usually takes {limit, number} characters in a post. Post this one in {parts} parts.',
  'export.copyPart': 'Copy part {part}',
  'export.loading': 'Fetching the log…',
  'export.failed': 'The start of the log could not be fetched.',
  'export.copy': 'Copy',
  'export.download': 'Download',
} satisfies Translation<typeof portuguese>;
