export default {
  'event.said': '<b>{person}</b>',
  'event.whispered': '<b>{person}</b> sussurra para {to}',
};
