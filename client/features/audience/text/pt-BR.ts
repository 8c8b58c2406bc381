export default {
  'audience.title': 'Plateia',
};
