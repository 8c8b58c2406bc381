export default {
  'rules.open': 'Regras',
  'rules.read': 'Conheça as regras',
  'rules.of': 'Regras: {ruleset}',
  'sheet.roll': 'Rolar {what}',
};
