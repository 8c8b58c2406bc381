export default {
  'refusal.bad-key':
    'This link opens no table: it is incomplete, it was replaced, or the table was deleted. Ask the GM for a new one.',
  'refusal.invitation-only': 'This link is an invitation. Join the table with your name to get a link of your own.',
  'refusal.not-an-invitation': 'This link does not give a new seat. Ask the GM for the player invitation.',
  'refusal.spectator': 'Spectators cannot play or write. To take part, ask the GM for the player invitation.',
  'refusal.rate-limited':
    '{what, select, tables {The limit is {limit, number} new tables an hour. Try again later.} changes {The limit is {limit, number} changes a minute. Wait a moment and try again.} contacts {The limit is {limit, number} changes to alerts an hour. Try again later.} keys {More than {limit, number} wrong links were tried in a minute. Check the link and try again shortly.} other {The limit is {limit, number} commands a second. Wait a moment and try again.}}',
  'refusal.message-too-big': 'The message is over the limit of {limit, number} kB. Send it in smaller parts.',
  'refusal.table-full': 'The table has reached its limit of {limit, number} spectators. Try again when someone leaves.',
  'refusal.audience-only': 'Only a spectator who is listening with a token can do that.',
  'refusal.audience-off': 'The GM has muted the audience.',
  'refusal.audience-chat-off': 'The audience’s chat is closed.',
  'refusal.audience-muted': 'The GM has muted you.',
  'refusal.audience-wait':
    'Someone on your network was just muted. Those who came since wait up to 15 minutes to write.',
  'refusal.audience-too-fast': 'Too fast. Wait a few seconds and try again.',
  'refusal.audience-gone': 'That person is no longer in the chat.',
  'refusal.picks-closed': 'Sides are picked before the first blow.',
  'refusal.too-many-picks': 'Too many on your network have already picked a side.',
  'refusal.bad-nickname': 'Use only Latin letters, digits and spaces in a nickname.',
  'refusal.nickname-taken': 'That nickname is too like someone at the table or in the audience. Choose another.',
  'refusal.table-busy': 'This table has too many commands waiting. Wait a moment and try again.',
  'refusal.retry': 'The server could not confirm that just now. See whether it happened, and if not, try again.',
  'refusal.store-failed':
    'The server could not reach its data, and nothing changed. Try again; if it goes on, tell whoever hosts it: the disk may be full.',
  'refusal.table-damaged':
    'The data of this table is damaged. Tell whoever hosts the server, who can restore a backup and salvage the other tables.',
  'refusal.table-deleted': 'This table was deleted. To play again, create another.',
  'refusal.key-replaced': 'This link was replaced and no longer works. Ask the GM for the new one.',
  'refusal.not-found': 'There is nothing at this address. Check that it was copied whole.',
  'refusal.internal': 'Something went wrong on the server. Try again; if it goes on, tell whoever hosts it.',
  'refusal.seats-only': 'Only someone with a seat can do that.',
  'refusal.not-a-picture': 'The picture must be a PNG, a JPEG or a WebP.',
  'refusal.too-many-portraits': 'This table already keeps {limit} pictures, which is the limit.',
  'refusal.not-an-archive': 'This is not a Rodada table archive. Use the file that a table’s menu downloads.',
  'refusal.archive-cut-short': 'The file is cut short, or is not valid JSON. Download it again.',
  'refusal.archive-newer':
    'The archive is from a newer Rodada (format {format}; this one reads up to {known}). Upgrade Rodada.',
  'refusal.archive-not-gm': 'Only an archive downloaded by a GM opens as a table: the others lack the whole history.',
  'refusal.archive-damaged':
    'The archive is damaged{entry, select, 0 {} other { at entry {entry}}} ({field}). Download it again.',
  'refusal.archive-unproven': 'The dice at entry {entry} do not match their proofs: the archive was changed.',
  'refusal.archive-too-big': 'The archive is over the limit of {limit} MB.',
  'refusal.archive-too-heavy': 'The archive holds more than the server can check.',
  'refusal.archive-busy': 'The server is opening other archives. Try again in a minute.',
  'refusal.too-many-connections':
    'This seat was opened in more than {limit} tabs, and this was the oldest. Reload to use it.',
  'refusal.no-room-for-picture':
    'This picture would leave the table too little room to play. Paint the map, or use the picture at a new table.',
  'refusal.table-has-no-room':
    'This table is full and stores nothing more. The GM can download its archive and go on at another.',
  'refusal.server-full':
    'This server has reached its storage limit. Tell whoever hosts it, or delete tables that you no longer use.',
  'refusal.stored-too-much':
    '{what, select, tables {Your network has brought {limit} MB of tables today. Try again tomorrow.} other {Your network has sent {limit} MB this hour. Try again later.}}',
  'refusal.create-key': 'This server makes tables only for those with its key. Ask whoever hosts it.',
  'refusal.outbound-off':
    'This server calls no other service, so there is no push and no Discord. Ask whoever hosts it.',
  'refusal.bad-webhook':
    'That is not the address of a Discord webhook. One starts with https://discord.com/api/webhooks/.',
  'refusal.bad-discord-id': 'A Discord id has 17 to 20 digits. It is not the user name.',
  'refusal.unknown-push-service':
    'This server does not call this browser’s push service. Whoever hosts it can allow that.',
};
