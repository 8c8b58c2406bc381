import type { Translation } from '#shared/text/catalogue.ts';
import type portuguese from '../pt-BR/watching.ts';

export default {
  'top.watching': '{watching, number} watching',
  'closing.title': 'Fight summary',
  'replay.open': 'Replay fights',
  'overlay.title': 'Overlay for OBS',
  'overlay.hint':
    'Paste it into a Browser source of 1280 × 720 or larger. The background is transparent, and it shows only what a spectator sees.',
} satisfies Translation<typeof portuguese>;
