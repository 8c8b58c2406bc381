export default {
  'event.said': '<b>{person}</b>',
  'event.whispered': '<b>{person}</b> sussurra para {to}',
  'event.saidAs': '<b>{person}</b> ({author})',
  'event.whisperedAs': '<b>{person}</b> ({author}) sussurra para {to}',
  'event.gmVoice': 'voz do mestre',
  'event.someVoice': 'Alguém',
};
