import type { Translation } from '#shared/base/words.ts';
import type portuguese from './pt-BR.ts';

export default {
  'push.switch': 'Tell me on this device',
  'push.switch.hint': 'Your move, a waiting verdict or a near deadline. It holds for each table that you open here.',
  'push.on': 'Notices arrive even with Rodada closed.',
  'push.sound': 'Sound when it is my move',
  'push.denied':
    'The browser has blocked notifications. Allow them in the site’s permissions, and switch this on again.',
  'push.offline': 'The server has not had the request yet. It is made again at the next connection.',
  'push.server':
    'This server sends no push, so you are told only while this tab is open. Whoever hosts it can turn that on.',
  'push.browser':
    'This browser could not start push, so you are told only while this tab is open. Leave the private window, turn push on in the browser’s settings, or use another.',
  'push.service':
    'The server does not call this browser’s push service, so you are told only while this tab is open. Use Chrome, Edge, Firefox or Safari.',
  'push.insecure':
    'Browsers give notifications only at https addresses, and this one is http. Ask whoever hosts it for an https address (pressing I in Rodada’s terminal makes one). Until then, only this page and Discord tell you.',
  'push.iphone': 'On an iPhone or iPad, notices reach only Rodada on the Home Screen, with iOS 16.4 or later.',
  'push.iphone.go': 'Put it on the Home Screen',
  'push.old': 'This device gives no notifications. On an iPhone, update to iOS 16.4 or later.',
  'push.unsupported':
    'This browser gives no notifications. If the link opened inside another app, open it in Chrome or Firefox.',
  'install.title': 'Rodada on the Home Screen',
  'install.share': 'Without leaving this page, tap Share in Safari.',
  'install.add': 'Choose “Add to Home Screen”. Send this page to nobody: it opens your seat.',
  'install.open': 'Open Rodada from there, and turn alerts on under Menu → Alerts.',
  'install.paste':
    'Already installed, or did the app open without the table? Copy your link, and paste it on the app’s home page.',
  'install.copy': 'Copy my link',
  'install.back': 'Back to the table',
  'discord.none': 'The GM can link the table to a Discord channel.',
  'discord.linked': 'A channel gets each exchange, the result and whose move it is, as a spectator sees them.',
  'discord.url': 'Webhook address',
  'discord.url.hint':
    'In Discord: Edit Channel → Integrations → Webhooks → Copy URL. For a thread, add ?thread_id= and its ID. The channel sees only what is public, and is unlinked if your personal link is replaced.',
  'discord.link': 'Link',
  'discord.unlink': 'Unlink the channel',
  'discord.unlink.warning': 'The channel gets no more messages, not even those still waiting.',
  'discord.user': 'Your Discord ID',
  'discord.user.hint':
    'To be mentioned when it is your move. In Discord, turn on Settings → Advanced → Developer Mode, and use “Copy User ID” on your profile.',
  'discord.user.saved': 'You will be mentioned when it is your move.',
  'discord.user.removed': 'You will no longer be mentioned.',
  'discord.fault.gone':
    'Discord no longer knows this webhook, or its thread. Make another, and paste its address here.',
  'discord.fault.needs-thread':
    'That channel is a forum. Paste the address again, ending in ?thread_id= and the ID of a post.',
  'discord.fault.refused':
    'The last message was refused. Check the address, and that its thread still exists and is open.',
  'discord.fault.unreachable': 'Discord is not answering. Each message is tried again for a day.',
} satisfies Translation<typeof portuguese>;
